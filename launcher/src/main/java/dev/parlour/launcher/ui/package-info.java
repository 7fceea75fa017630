/**
 * The front ends, one in each package below this. A front end turns input into lines for a GameSession, and draws the
 * frames that come back. It knows panels, and never a game.
 */
@NullMarked
package dev.parlour.launcher.ui;

import org.jspecify.annotations.NullMarked;
