package dev.parlour.city;

/** A position, counted from 0 at the top left. It need not lie inside any city. */
record Square(int row, int column) {
    static final Square START = new Square(0, 0);

    /** Returns the square with this {@link #index}. */
    static Square at(int index, int columns) {
        return new Square(index / columns, index % columns);
    }

    int distance(Square other) {
        return Math.abs(row - other.row) + Math.abs(column - other.column);
    }

    Square next(Direction direction) {
        return new Square(row + direction.down, column + direction.right);
    }

    boolean isInside(int rows, int columns) {
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }

    /** Returns its place in reading order, in a grid of this width. */
    int index(int columns) {
        return row * columns + column;
    }

    /** Returns it as a command takes it. */
    String typed() {
        return row + " " + column;
    }

    @Override
    public String toString() {
        return "(" + row + ", " + column + ")";
    }
}
