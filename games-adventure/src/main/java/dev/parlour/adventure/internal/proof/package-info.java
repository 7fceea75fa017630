/**
 * Searches a world for a way to win, a shortest way, and dead ends. It rests on one fact: nothing gained is ever lost.
 * Every search is bounded by work and not by time, and says when it was cut off.
 */
@NullMarked
package dev.parlour.adventure.internal.proof;

import org.jspecify.annotations.NullMarked;
