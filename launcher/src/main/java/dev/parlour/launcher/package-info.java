/**
 * The program's entry. Nothing under this package is public API, and nothing in it knows any game.
 */
@NullMarked
package dev.parlour.launcher;

import org.jspecify.annotations.NullMarked;
