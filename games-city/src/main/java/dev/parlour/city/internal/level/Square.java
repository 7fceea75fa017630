package dev.parlour.city.internal.level;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A position, counted from 0 at the top left. It need not lie inside any city. */
public record Square(int row, int column) {
    public static final Square START = new Square(0, 0);

    /** Returns the square with this {@link #index}. */
    public static Square at(int index, int columns) {
        return new Square(index / columns, index % columns);
    }

    /** Returns a list, to shuffle, of every square that can hold a box. */
    public static List<Square> allButStart(int rows, int columns) {
        return new ArrayList<>(IntStream.range(1, rows * columns)
                .mapToObj(index -> at(index, columns))
                .toList());
    }

    public int distance(Square other) {
        return Math.abs(row - other.row) + Math.abs(column - other.column);
    }

    public Square next(Direction direction) {
        return new Square(row + direction.rowStep, column + direction.columnStep);
    }

    public boolean isInside(int rows, int columns) {
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }

    /** Returns its place in reading order, in a grid of this width. */
    public int index(int columns) {
        return row * columns + column;
    }

    /** Returns it as a command takes it. */
    public String asArguments() {
        return row + " " + column;
    }

    @Override
    public String toString() {
        return "(" + row + ", " + column + ")";
    }
}
