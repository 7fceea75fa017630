/**
 * A play in progress: its state, the moves that change it, and its hints, view and snapshots.
 * It depends on neither the parser nor the commands.
 */
@NullMarked
package dev.parlour.adventure.internal.rules;

import org.jspecify.annotations.NullMarked;
