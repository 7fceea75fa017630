/** What joins the parts of Big City: the state that commands act on, its views, the built-in worlds and the level check. */
@NullMarked
package dev.parlour.city.internal;

import org.jspecify.annotations.NullMarked;
