/**
 * Lays out the places that have been seen on a grid, and makes the map panel.
 * It is given only what the player knows.
 */
@NullMarked
package dev.parlour.adventure.internal.map;

import org.jspecify.annotations.NullMarked;
