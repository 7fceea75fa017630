/** A town as the player meets it: state, commands, menu, view and snapshots. The rules are in {@code town}. */
@NullMarked
package dev.parlour.simcity.internal.mayor;

import org.jspecify.annotations.NullMarked;
