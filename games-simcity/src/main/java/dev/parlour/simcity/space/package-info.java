/**
 * The items of a city and the game space that holds them. Lengths are metres, kept to the micrometre; the ground is
 * z = 0. No class here is thread-safe.
 */
@NullMarked
package dev.parlour.simcity.space;

import org.jspecify.annotations.NullMarked;
