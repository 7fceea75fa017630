/**
 * Big City: Suzie the mouse opens boxes for cheese, and some hold traps. {@link dev.parlour.city.BigCity} is the rules,
 * usable alone; {@link dev.parlour.city.CityState} is what a command from another jar acts on.
 */
@NullMarked
package dev.parlour.city;

import org.jspecify.annotations.NullMarked;
