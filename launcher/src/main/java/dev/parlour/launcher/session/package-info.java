/**
 * Runs games for every front end. {@link dev.parlour.launcher.session.GameSession} owns one open game and hands out
 * frames, and {@link dev.parlour.launcher.menu.MenuModel} says what a menu lists.
 */
@NullMarked
package dev.parlour.launcher.session;

import org.jspecify.annotations.NullMarked;
