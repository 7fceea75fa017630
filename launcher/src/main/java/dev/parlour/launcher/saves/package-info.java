/**
 * Stores plays on disk: the save format, named saves and autosaves. A file is only ever appended to or replaced
 * atomically. docs/saves.md describes the format.
 */
@NullMarked
package dev.parlour.launcher.saves;

import org.jspecify.annotations.NullMarked;
