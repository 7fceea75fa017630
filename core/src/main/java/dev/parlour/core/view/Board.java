package dev.parlour.core.view;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * A panel that shows a grid of {@link Cell}s. Rows and columns are counted from 0 at the top left.
 *
 * <p>Cells are requested only when they are drawn, so a board can be very large. Colours are given as {@code 0xRRGGBB}.
 */
public final class Board extends Panel {

    /** Supplies a board's cells on demand. */
    @FunctionalInterface
    public interface Cells {
        /** Returns the cell at a position on the board. */
        Cell at(int row, int column);
    }

    private final int rows;
    private final int columns;
    private final Cells cells;

    // These are assigned only on a new copy, before it is returned.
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
     * Returns an untitled board whose focus is the top left cell.
     *
     * @throws IllegalArgumentException if there is not at least one row and one column
     */
    public static Board of(int rows, int columns, Cells cells) {
        return new Board("", rows, columns, cells);
    }

    /** Returns a copy with the given title. */
    public Board withTitle(String title) {
        return with(title, board -> {});
    }

    /**
     * Returns a copy that scrolls to keep the given cell visible. This is usually the player's position, and the
     * picture there is animated as the focus moves.
     *
     * @throws IndexOutOfBoundsException if the cell is not on the board
     */
    public Board withFocus(int row, int column) {
        return with(title(), board -> {
            board.focusRow = Objects.checkIndex(row, rows);
            board.focusColumn = Objects.checkIndex(column, columns);
        });
    }

    /** Returns a copy that is drawn with row and column numbers, for a game whose commands refer to cells by number. */
    public Board numbered() {
        return with(title(), board -> board.numbered = true);
    }

    /**
     * Returns a copy whose cells are drawn without grid lines or gaps, on a background of the given colour.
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
     * Returns a copy with a checkerboard background in two colours. The top left square has the first colour.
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
     * Returns a copy with the given row labels, from top to bottom. They replace any row numbers.
     *
     * @throws IllegalArgumentException if there is not exactly one label for each row
     * @since API 2
     */
    public Board withRowLabels(List<String> labels) {
        return with(title(), board -> board.rowLabels = oneEach(labels, rows));
    }

    /**
     * Returns a copy with the given column labels, from left to right. They replace any column numbers.
     *
     * @throws IllegalArgumentException if there is not exactly one label for each column
     * @since API 2
     */
    public Board withColumnLabels(List<String> labels) {
        return with(title(), board -> board.columnLabels = oneEach(labels, columns));
    }

    /**
     * Returns a copy without the legend that explains each glyph or picture.
     *
     * @since API 2
     */
    public Board withoutLegend() {
        return with(title(), board -> board.legend = false);
    }

    /**
     * Returns a copy in which a piece with a new {@linkplain Cell#withId id} is animated falling from the top of its
     * column.
     *
     * @since API 2
     */
    public Board droppingFromTop() {
        return with(title(), board -> board.droppingFromTop = true);
    }

    /**
     * Returns whether this board is {@linkplain #seamless seamless}.
     *
     * @since API 2
     */
    public boolean isSeamless() {
        return seamless;
    }

    /**
     * Returns the background colours: one for a seamless board, two for a chequered one, and none for the host's
     * default.
     *
     * @since API 2
     */
    public List<Integer> background() {
        return background;
    }

    /**
     * Returns the custom row labels, or an empty list if there are none.
     *
     * @since API 2
     */
    public List<String> rowLabels() {
        return rowLabels;
    }

    /**
     * Returns the custom column labels, or an empty list if there are none.
     *
     * @since API 2
     */
    public List<String> columnLabels() {
        return columnLabels;
    }

    /**
     * Returns whether a legend is shown.
     *
     * @since API 2
     */
    public boolean hasLegend() {
        return legend;
    }

    /**
     * Returns whether new pieces {@linkplain #droppingFromTop fall from the top}.
     *
     * @since API 2
     */
    public boolean isDroppingFromTop() {
        return droppingFromTop;
    }

    /** Returns whether row and column numbers are shown. They are never part of {@link #text}. */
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

    /** Returns the row of the cell that is kept visible. */
    public int focusRow() {
        return focusRow;
    }

    /** Returns the column of the cell that is kept visible. */
    public int focusColumn() {
        return focusColumn;
    }

    /**
     * Returns the cell at the given position.
     *
     * @throws IndexOutOfBoundsException if the position is not on the board
     */
    public Cell cell(int row, int column) {
        return cells.at(Objects.checkIndex(row, rows), Objects.checkIndex(column, columns));
    }

    /** Returns one line for each row, with its glyphs separated by single spaces. */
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
