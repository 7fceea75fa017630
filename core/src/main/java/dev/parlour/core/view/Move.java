package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;

/**
 * A legal move of a piece or a card to another position in the same panel.
 *
 * <p>Create one with {@link Cell#withMoveTo} or {@link Card#withMoveTo}. The host highlights the targets, and lets the
 * player move by dragging, with two clicks or with the keyboard. The game receives only the command for the completed
 * move.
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

    /** Returns the row of the target cell or pile. */
    public int row() {
        return row;
    }

    /** Returns the column of the target cell or pile. */
    public int column() {
        return column;
    }

    /** Returns the command line that this move sends. */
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
