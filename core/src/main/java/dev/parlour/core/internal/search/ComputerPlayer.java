package dev.parlour.core.internal.search;

import dev.parlour.core.Dice;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.GameFault;
import java.util.concurrent.CancellationException;

/** Chooses moves. It may throw {@link GameFault}, or {@link CancellationException} once its thread is interrupted. */
@FunctionalInterface
public interface ComputerPlayer {

    /** Returns a move for the player to move. The same state and dice give the same move, and the state stays as it is. */
    String choose(TurnBased state, Dice dice);
}
