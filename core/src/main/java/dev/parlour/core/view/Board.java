package dev.parlour.core.view;

import java.util.Objects;

/** A panel of cells in rows and columns, counted from 0 at the top left. Only the visible cells are asked for. */
public final class Board extends Panel {

    /** Where a board's cells come from. */
    @FunctionalInterface
    public interface Cells {
        /** Returns the cell at a position on the board. */
        Cell at(int row, int column);
    }

    private final int rows;
    private final int columns;
    private final Cells cells;
    private final int focusRow;
    private final int focusColumn;
    private final boolean numbered;

    private Board(String title, int rows, int columns, Cells cells, int focusRow, int focusColumn, boolean numbered) {
        super(title);
        if (rows < 1 || columns < 1) {
            throw new IllegalArgumentException("A board cannot be " + rows + " by " + columns);
        }
        this.rows = rows;
        this.columns = columns;
        this.cells = Objects.requireNonNull(cells, "cells");
        this.focusRow = Objects.checkIndex(focusRow, rows);
        this.focusColumn = Objects.checkIndex(focusColumn, columns);
        this.numbered = numbered;
    }

    /**
     * Returns a board without a heading, with its focus at the top left.
     *
     * @throws IllegalArgumentException if it would have no cell
     */
    public static Board of(int rows, int columns, Cells cells) {
        return new Board("", rows, columns, cells, 0, 0, false);
    }

    /** Returns a copy under a heading. */
    public Board withTitle(String title) {
        return new Board(title, rows, columns, cells, focusRow, focusColumn, numbered);
    }

    /**
     * Returns a copy that keeps this cell in sight: usually the player, whose picture then glides as it moves.
     *
     * @throws IndexOutOfBoundsException if the cell is not on the board
     */
    public Board withFocus(int row, int column) {
        return new Board(title(), rows, columns, cells, row, column, numbered);
    }

    /** Returns a copy that screens draw with row and column numbers, for a game whose commands name cells by them. */
    public Board numbered() {
        return new Board(title(), rows, columns, cells, focusRow, focusColumn, true);
    }

    /** Returns whether screens number its rows and columns. The plain form is the same either way. */
    public boolean isNumbered() {
        return numbered;
    }

    /** Returns the number of rows. */
    public int rows() {
        return rows;
    }

    /** Returns the number of columns. */
    public int columns() {
        return columns;
    }

    /** Returns the row to keep in sight. */
    public int focusRow() {
        return focusRow;
    }

    /** Returns the column to keep in sight. */
    public int focusColumn() {
        return focusColumn;
    }

    /**
     * Returns one cell.
     *
     * @throws IndexOutOfBoundsException if it is not on the board
     */
    public Cell cell(int row, int column) {
        return cells.at(Objects.checkIndex(row, rows), Objects.checkIndex(column, columns));
    }

    /** Returns the glyphs, a row to a line, joined by single spaces. */
    @Override
    public String text() {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                text.append(cell(row, column).glyph()).append(column + 1 < columns ? ' ' : '\n');
            }
        }
        return text.toString();
    }
}
