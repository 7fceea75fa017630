/** A town's user interface: state, commands, menu, view and snapshots. The rules are in {@code town}. */
@NullMarked
package dev.parlour.simcity.internal.mayor;

import org.jspecify.annotations.NullMarked;
