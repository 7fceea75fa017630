/**
 * The traffic simulation. A lane holds one vehicle a lot, and a vehicle moves one lot a step if the place ahead was
 * free, which makes 36 km/h and 1,800 vehicles an hour. {@code Driving} has the rules of the road, and {@code Traffic}
 * is the entry point. All arithmetic is on integers.
 */
@NullMarked
package dev.parlour.simcity.internal.traffic;

import org.jspecify.annotations.NullMarked;
