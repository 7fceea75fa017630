package dev.parlour.core;

import java.util.List;

/**
 * A state in which two or more players take turns. Each seat can go to a human or to a computer player, which needs no
 * code from the game: it searches over {@link #copy}, {@link #moves} and the game's own commands. Those run thousands
 * of times for each move, so keep them quick.
 *
 * <p>A command always acts for the player to move. Once the game is over, {@link #status} may be {@code WON} or
 * {@code LOST} alike: the {@link #ending} says who won. A game that holds {@link Dice} or hidden cards must implement
 * {@link HiddenInformation}, or else the computer sees what is coming.
 *
 * @since API 2
 */
public interface TurnBased extends HasEnding {

    /** Returns the names of the seats, such as Red and Yellow. They stay the same throughout a play. */
    List<String> players();

    /** Returns the index in {@link #players} of the player to move. One player may move several times in a row. */
    int toMove();

    /**
     * Returns every legal move as a command line, in the same order for the same state. While the game goes on there
     * is at least one, so a player who is stuck needs a move such as {@code pass}.
     */
    List<String> moves();

    /** Returns a state that is equal to this one, and shares nothing with it that a command can change. */
    TurnBased copy();

    /** Returns a choice for each of the {@link #moves}, with the line as its label. */
    @Override
    default List<Choice> choices() {
        return moves().stream().map(move -> Choice.of(move, move)).toList();
    }
}
