/**
 * The items of a city and the game space that holds them. Lengths are metres, kept to the micrometre; the ground is
 * z = 0. Nothing here is safe for use by several threads at once.
 */
@NullMarked
package dev.parlour.simcity.space;

import org.jspecify.annotations.NullMarked;
