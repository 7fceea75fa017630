/** Draws a view's panels as styled characters, and turns keys and clicks on them into commands. It opens no terminal. */
@NullMarked
package dev.parlour.launcher.ui.screen.panels;

import org.jspecify.annotations.NullMarked;
