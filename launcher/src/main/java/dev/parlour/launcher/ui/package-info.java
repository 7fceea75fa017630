/**
 * The front ends, one in each subpackage. A front end turns input into command lines for a GameSession, and draws the
 * frames that come back. It depends on the panel types, and never on a particular game.
 */
@NullMarked
package dev.parlour.launcher.ui;

import org.jspecify.annotations.NullMarked;
