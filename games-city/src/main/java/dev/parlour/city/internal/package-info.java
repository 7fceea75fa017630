/** Big City's state interface, views, results, built-in worlds and level check. The subpackages hold the rest. */
@NullMarked
package dev.parlour.city.internal;

import org.jspecify.annotations.NullMarked;
