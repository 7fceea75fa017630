/**
 * Creates the project for a new game, for {@code parlour new}. The template's files are this package's resources,
 * written for a game called {@code mygame}.
 */
@NullMarked
package dev.parlour.launcher.scaffold;

import org.jspecify.annotations.NullMarked;
