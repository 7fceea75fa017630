/** Finds the text of a world by its id, pack or file, and what a player should be told about it. */
@NullMarked
package dev.parlour.launcher.worlds;

import org.jspecify.annotations.NullMarked;
