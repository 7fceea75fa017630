/** Computer players: the Monte Carlo tree search that plays any turn-based game, and matches between players. */
@NullMarked
package dev.parlour.core.internal.search;

import org.jspecify.annotations.NullMarked;
