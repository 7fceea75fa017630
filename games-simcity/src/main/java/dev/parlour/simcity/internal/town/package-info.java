/**
 * The city game on top of a game space: lots, trips, growth, pollution, money and goals. Whatever is built is an item
 * of the space, so the placement rules apply. The simulation is deterministic.
 */
@NullMarked
package dev.parlour.simcity.internal.town;

import org.jspecify.annotations.NullMarked;
