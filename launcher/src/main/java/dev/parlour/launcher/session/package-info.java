/**
 * Runs games for every front end. {@link dev.parlour.launcher.session.GameSession} owns one open game, with its turns,
 * keys, clock and ending, and produces the frames that a front end draws.
 */
@NullMarked
package dev.parlour.launcher.session;

import org.jspecify.annotations.NullMarked;
