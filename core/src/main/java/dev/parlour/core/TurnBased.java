package dev.parlour.core;

import java.util.List;

/**
 * A state in which two or more players take turns.
 *
 * <p>Each seat can be taken by a human or a computer player. The built-in computer player needs no code from the game:
 * it runs a Monte Carlo tree search using {@link #copy}, {@link #moves} and the game's commands. It calls them
 * thousands of times for each move, so they should be fast.
 *
 * <p>A command always acts for the player to move. When the game is over, {@link #status} may return either {@code WON}
 * or {@code LOST}, because the {@link #ending} decides who won. A state that contains {@link Dice} or hidden cards must
 * implement {@link HiddenInformation}, or the computer player will be able to see them.
 *
 * @since API 2
 */
public interface TurnBased extends HasEnding {

    /** Returns the names of the seats, such as Red and Yellow. They must not change during a game. */
    List<String> players();

    /**
     * Returns the index in {@link #players} of the player whose turn it is. A player may move several times in a row.
     */
    int toMove();

    /**
     * Returns every legal move as a command line, always in the same order for the same state. The list must not be
     * empty until the game ends, so give a player who is blocked a move such as {@code pass}.
     */
    List<String> moves();

    /** Returns an equivalent state that shares no mutable data with this one. */
    TurnBased copy();

    /** Returns a choice for each of the {@link #moves}, labelled with its command line. */
    @Override
    default List<Choice> choices() {
        return moves().stream().map(move -> Choice.of(move, move)).toList();
    }
}
