/**
 * Searches a world for a winning route, a shortest route and dead ends. Every event is a token that is never lost, and
 * the search branches only on the few tokens that disable a move. Every search is limited by work and not by time, and
 * reports when it was cut off.
 */
@NullMarked
package dev.parlour.adventure.internal.proof;

import org.jspecify.annotations.NullMarked;
