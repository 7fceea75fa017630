package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;

/**
 * A legal move of a cell's piece or of a card, to another place in the same panel. The host marks the targets, and lets
 * the player drag, click and then click, or use the keys. Only the finished move's line reaches the game.
 *
 * @since API 2
 */
public final class Move {
    private final int row;
    private final int column;
    private final String command;

    Move(int row, int column, String command) {
        this.row = row;
        this.column = column;
        this.command = requireNonNull(command, "command");
    }

    /** Returns the row of the cell or the pile that it goes to. */
    public int row() {
        return row;
    }

    /** Returns the column of the cell or the pile that it goes to. */
    public int column() {
        return column;
    }

    /** Returns the line that it sends. */
    public String command() {
        return command;
    }

    List<Move> addedTo(List<Move> moves) {
        return Stream.concat(moves.stream(), Stream.of(this)).toList();
    }

    @Override
    public String toString() {
        return command + " (to " + row + ", " + column + ")";
    }
}
