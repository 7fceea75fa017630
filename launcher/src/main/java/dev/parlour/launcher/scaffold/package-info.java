/** Writes a new game's project. Its files are this package's resources, as they read for a game called mygame. */
@NullMarked
package dev.parlour.launcher.scaffold;

import org.jspecify.annotations.NullMarked;
