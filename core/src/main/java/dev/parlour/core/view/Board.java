package dev.parlour.core.view;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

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

    // These are set only on a fresh copy, before it is handed out.
    private int focusRow;
    private int focusColumn;
    private boolean numbered;
    private boolean seamless;
    private boolean legend = true;
    private List<Integer> background = List.of();
    private List<String> rowLabels = List.of();
    private List<String> columnLabels = List.of();
    private boolean droppingFromTop;

    private Board(String title, int rows, int columns, Cells cells) {
        super(title);
        if (rows < 1 || columns < 1) {
            throw new IllegalArgumentException("A board cannot be " + rows + " by " + columns);
        }
        this.rows = rows;
        this.columns = columns;
        this.cells = Objects.requireNonNull(cells, "cells");
    }

    private Board with(String title, Consumer<Board> change) {
        Board copy = new Board(title, rows, columns, cells);
        copy.focusRow = focusRow;
        copy.focusColumn = focusColumn;
        copy.numbered = numbered;
        copy.seamless = seamless;
        copy.legend = legend;
        copy.background = background;
        copy.rowLabels = rowLabels;
        copy.columnLabels = columnLabels;
        copy.droppingFromTop = droppingFromTop;
        change.accept(copy);
        return copy;
    }

    /**
     * Returns a board without a heading, with its focus at the top left.
     *
     * @throws IllegalArgumentException if it would have no cell
     */
    public static Board of(int rows, int columns, Cells cells) {
        return new Board("", rows, columns, cells);
    }

    /** Returns a copy under a heading. */
    public Board withTitle(String title) {
        return with(title, board -> {});
    }

    /**
     * Returns a copy that keeps this cell in sight: usually the player, whose picture then glides as it moves.
     *
     * @throws IndexOutOfBoundsException if the cell is not on the board
     */
    public Board withFocus(int row, int column) {
        return with(title(), board -> {
            board.focusRow = Objects.checkIndex(row, rows);
            board.focusColumn = Objects.checkIndex(column, columns);
        });
    }

    /** Returns a copy that screens draw with row and column numbers, for a game whose commands name cells by them. */
    public Board numbered() {
        return with(title(), board -> board.numbered = true);
    }

    /**
     * Returns a copy whose cells join with no lines or margins, on a background of this colour, as {@code 0xRRGGBB}.
     *
     * @since API 2
     */
    public Board seamless(int background) {
        return with(title(), board -> {
            board.seamless = true;
            board.background = List.of(Colors.checked(background));
        });
    }

    /**
     * Returns a copy that is chequered in two colours, the first at the top left.
     *
     * @since API 2
     */
    public Board chequered(int first, int second) {
        return with(title(), board -> {
            board.seamless = false;
            board.background = List.of(Colors.checked(first), Colors.checked(second));
        });
    }

    /**
     * Returns a copy that screens draw with these labels beside its rows, from the top, in place of any numbers.
     *
     * @throws IllegalArgumentException unless there is one for each row
     * @since API 2
     */
    public Board withRowLabels(List<String> labels) {
        return with(title(), board -> board.rowLabels = oneEach(labels, rows));
    }

    /**
     * Returns a copy that screens draw with these labels over its columns, from the left, in place of any numbers.
     *
     * @throws IllegalArgumentException unless there is one for each column
     * @since API 2
     */
    public Board withColumnLabels(List<String> labels) {
        return with(title(), board -> board.columnLabels = oneEach(labels, columns));
    }

    /**
     * Returns a copy that screens draw without the list of what each glyph or picture means.
     *
     * @since API 2
     */
    public Board withoutLegend() {
        return with(title(), board -> board.legend = false);
    }

    /**
     * Returns a copy in which a piece with a new {@linkplain Cell#withId id} falls in from above its column.
     *
     * @since API 2
     */
    public Board droppingFromTop() {
        return with(title(), board -> board.droppingFromTop = true);
    }

    /**
     * Returns whether its cells join.
     *
     * @since API 2
     */
    public boolean isSeamless() {
        return seamless;
    }

    /**
     * Returns the colours behind its cells: one if it is seamless, two if it is chequered, and none for the host's own.
     *
     * @since API 2
     */
    public List<Integer> background() {
        return background;
    }

    /**
     * Returns the labels of its rows; empty if it has none of its own.
     *
     * @since API 2
     */
    public List<String> rowLabels() {
        return rowLabels;
    }

    /**
     * Returns the labels of its columns; empty if it has none of its own.
     *
     * @since API 2
     */
    public List<String> columnLabels() {
        return columnLabels;
    }

    /**
     * Returns whether screens list what each glyph or picture means.
     *
     * @since API 2
     */
    public boolean hasLegend() {
        return legend;
    }

    /**
     * Returns whether new pieces fall in from above.
     *
     * @since API 2
     */
    public boolean isDroppingFromTop() {
        return droppingFromTop;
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

    private static List<String> oneEach(List<String> labels, int count) {
        if (labels.size() != count) {
            throw new IllegalArgumentException(
                    "There are " + labels.size() + " labels, where the board needs " + count);
        }
        return List.copyOf(labels);
    }
}
