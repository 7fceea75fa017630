/** One play of a game, from lines to turns. Start at {@link dev.parlour.core.internal.play.Playthrough}. */
@NullMarked
package dev.parlour.core.internal.play;

import org.jspecify.annotations.NullMarked;
