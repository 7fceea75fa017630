/**
 * The full-screen terminal front end. One thread reads the keys, another calls the game, and the main thread draws, so
 * a slow game can't freeze the screen.
 */
@NullMarked
package dev.parlour.launcher.ui.screen;

import org.jspecify.annotations.NullMarked;
