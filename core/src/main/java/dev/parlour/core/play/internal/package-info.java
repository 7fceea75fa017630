/**
 * The layer between games and front ends: the catalog, the dispatch of a typed line, undo and replay. It is public for
 * the launcher's sake and may change in any release; authors play their games through {@code core.testing}.
 */
@NullMarked
package dev.parlour.core.play.internal;

import org.jspecify.annotations.NullMarked;
