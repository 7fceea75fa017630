/**
 * The city game on top of a game space: lots, errands, growth, air, money and goals. Whatever is built is an item of
 * the space, so its rules hold. All arithmetic that decides anything is on integers.
 */
@NullMarked
package dev.parlour.simcity.internal.town;

import org.jspecify.annotations.NullMarked;
