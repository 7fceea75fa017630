/** A city's par: a short route to all its cheese that opens only boxes proved safe. */
@NullMarked
package dev.parlour.city.internal.route;

import org.jspecify.annotations.NullMarked;
