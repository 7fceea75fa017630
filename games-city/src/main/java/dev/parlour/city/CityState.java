package dev.parlour.city;

import dev.parlour.core.State;

/**
 * A game of Big City as a {@link dev.parlour.core.Command} sees it. It tells only what the player can see, so not which
 * boxes hold traps. Use it or mock it, but don't implement it: a later release may add methods.
 *
 * <p>Big City has its own undo, which counts moves and not commands. A command that calls {@link #move} three times
 * makes three undo steps.
 */
public interface CityState extends State {
    /** Returns the number of rows. */
    int rows();

    /** Returns the number of columns. */
    int columns();

    /** Returns Suzie's row, counted from 0 at the top. */
    int suzieRow();

    /** Returns Suzie's column, counted from 0 at the left. */
    int suzieColumn();

    /** Returns the number of moves made and not taken back. */
    int moves();

    /** Returns how many cheeses Suzie has, those of earlier days included. */
    int cheeseCollected();

    /** Returns how many cheeses she needs in all. */
    int cheeseTotal();

    /** Returns how many moves {@link #undo} can take back now: at most five, and none after the end. */
    int undoSteps();

    /** Returns a row of {@code s}, {@code b} and {@code .}, as {@link BigCity#extractRow} does. */
    char[] extractRow(int row) throws DataDoesNotExistException;

    /** Returns a column of {@code s}, {@code b} and {@code .}, as {@link BigCity#extractColumn} does. */
    char[] extractColumn(int column) throws DataDoesNotExistException;

    /**
     * Moves Suzie, as {@link BigCity#move} does. A day's last cheese takes her to the next day's city, if there is one.
     *
     * @throws IndexOutOfBoundsException if the move would leave the grid, in which case nothing changes
     */
    void move(char direction);

    /** Takes back a move, as {@link BigCity#undo} does. */
    void undo();
}
