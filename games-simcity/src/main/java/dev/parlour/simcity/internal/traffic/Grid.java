package dev.parlour.simcity.internal.traffic;

/**
 * Numbers the lots of a rectangle. The numbers leave room for a border that is never road, so that a step in any
 * direction needs no check. Directions are 0 east, 1 south, 2 west and 3 north.
 */
public record Grid(int columns, int rows) {
    public static final int DIRECTIONS = 4;

    /** Returns the length of an array that lots can index. */
    public int size() {
        return (columns + 2) * (rows + 2);
    }

    public int lot(int column, int row) {
        return (row + 1) * (columns + 2) + column + 1;
    }

    public int column(int lot) {
        return lot % (columns + 2) - 1;
    }

    public int row(int lot) {
        return lot / (columns + 2) - 1;
    }

    public boolean contains(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    /** Returns a stored lot, or throws {@link IllegalArgumentException} if it is not one of these. */
    public int checked(int lot) {
        if (!contains(column(lot), row(lot))) {
            throw new IllegalArgumentException("Lot " + lot + " is off the land.");
        }
        return lot;
    }

    /** Returns what to add to a lot to get its neighbour. */
    public int step(int direction) {
        int forward = (direction & 1) == 0 ? 1 : columns + 2;
        return direction < 2 ? forward : -forward;
    }

    /** Returns the lots between two lots, along x and then y. */
    public int distance(int one, int other) {
        return Math.abs(column(one) - column(other)) + Math.abs(row(one) - row(other));
    }

    public static int opposite(int direction) {
        return direction ^ 2;
    }
}
