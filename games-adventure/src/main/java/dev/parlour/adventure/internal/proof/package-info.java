/**
 * Searches a world for a way to win, a shortest way, and dead ends. All that has happened is a token that is never
 * lost, and only the few tokens that close something are choices.
 * Every search is bounded by work and not by time, and says when it was cut off.
 */
@NullMarked
package dev.parlour.adventure.internal.proof;

import org.jspecify.annotations.NullMarked;
