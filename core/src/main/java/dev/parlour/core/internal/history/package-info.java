/** The journal of accepted lines, and what replays it: undo, redo and the snapshots that keep a replay short. */
@NullMarked
package dev.parlour.core.internal.history;

import org.jspecify.annotations.NullMarked;
