package dev.parlour.city;

import java.util.BitSet;
import java.util.List;

/**
 * One city as its file describes it. Nothing changes it once it is read.
 *
 * @param boxes the squares drawn as boxes, by {@link Square#index}; never Suzie's
 * @param numBoxes the count that the file states, which may differ from the drawing
 * @param sniffLine the line that says {@code rules sniff}, or 0
 * @param nextDayLine the line {@code ---} before another city, or 0
 */
record Level(int rows, int columns, BitSet boxes, int numBoxes, List<Cheese> cheese, int sniffLine, int nextDayLine) {
    /** A cheese position, and the line that gives it. */
    record Cheese(Square square, int line) {}

    boolean hasBox(Square square) {
        return boxes.get(square.index(columns));
    }

    int[][] cheesePositions() {
        return cheese.stream()
                .map(Cheese::square)
                .map(square -> new int[] {square.row(), square.column()})
                .toArray(int[][]::new);
    }

    /** Returns the cheese positions that are boxes, and so can be collected. */
    List<Square> boxedCheese() {
        return cheese.stream().map(Cheese::square).filter(this::hasBox).toList();
    }
}
