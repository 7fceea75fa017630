/** The journal of accepted commands, with undo, redo and the snapshots that keep replays short. */
@NullMarked
package dev.parlour.core.internal.history;

import org.jspecify.annotations.NullMarked;
