/**
 * The full screen, on a real terminal. One thread reads the keys, one makes every call into a game, and the main
 * thread draws what the other two hand it, so no game can freeze the screen.
 */
@NullMarked
package dev.parlour.launcher.ui.screen;

import org.jspecify.annotations.NullMarked;
