package dev.parlour.city;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Square;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Validates the constructor's arguments before a grid is allocated. */
final class BigCityArguments {
    private BigCityArguments() {}

    /** Validates all the arguments, and returns a copy of the cheese positions. */
    static int[][] checkedCopy(int rows, int cols, int numBoxes, int numCheese, int @Nullable [][] positions) {
        if (rows < 1 || cols < 1 || rows > Level.MAX_SIDE || cols > Level.MAX_SIDE) {
            throw new IllegalArgumentException(
                    "A city has 1 to " + Level.MAX_SIDE + " rows and columns, not " + rows + " by " + cols);
        }
        if (numBoxes < 0 || numBoxes >= rows * cols) {
            throw new IllegalArgumentException("A city of " + rows + " by " + cols + " has room for 0 to "
                    + (rows * cols - 1) + " boxes, not " + numBoxes);
        }
        if (numCheese < 0 || numCheese > numBoxes) {
            throw new IllegalArgumentException(
                    "numCheese must be from 0 to numBoxes, which is " + numBoxes + ", not " + numCheese);
        }
        if (positions == null || positions.length != numCheese) {
            throw new IllegalArgumentException("numCheese is " + numCheese + ", but cheesePositions "
                    + (positions == null ? "is null" : "has length " + positions.length));
        }
        BitSet taken = new BitSet();
        int[][] copy = new int[numCheese][];
        for (int i = 0; i < numCheese; i++) {
            Square square = checkedSquare(positions[i], rows, cols);
            if (taken.get(square.index(cols))) {
                throw new IllegalArgumentException("The cheese position " + square + " is given twice");
            }
            taken.set(square.index(cols));
            copy[i] = positions[i].clone();
        }
        return copy;
    }

    private static Square checkedSquare(int @Nullable [] position, int rows, int cols) {
        if (position == null || position.length != 2) {
            throw new IllegalArgumentException(
                    "A cheese position is a row and a column, not " + Arrays.toString(position));
        }
        Square square = new Square(position[0], position[1]);
        if (square.equals(Square.START)) {
            throw new IllegalArgumentException("No cheese can be at " + square + ", where Suzie starts");
        }
        if (!square.isInside(rows, cols)) {
            throw new IllegalArgumentException(
                    "The cheese position " + square + " is outside the grid of " + rows + " by " + cols);
        }
        return square;
    }
}
