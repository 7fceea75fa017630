/** Computer players: who may sit in a seat, and the Monte Carlo tree search that plays any game of turns. */
@NullMarked
package dev.parlour.core.internal.search;

import org.jspecify.annotations.NullMarked;
