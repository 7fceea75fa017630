package dev.parlour.city;

import java.util.BitSet;
import java.util.List;

/**
 * One city as its file describes it. Nothing changes it once it is read.
 *
 * @param boxes the squares drawn as boxes, by {@link Square#index}; never Suzie's
 * @param numBoxes the count that the file states, which may differ from the drawing
 * @param numBoxesLine the line that states it
 */
record Level(
        int rows, int columns, BitSet boxes, int numBoxes, int numBoxesLine, List<Cheese> cheese, boolean isSniff) {
    /** A cheese position, and the line that gives it. */
    record Cheese(Square square, int line) {}

    boolean hasBox(Square square) {
        return boxes.get(square.index(columns));
    }

    /** Returns the boxes without cheese, by {@link Square#index}. */
    BitSet traps() {
        BitSet traps = (BitSet) boxes.clone();
        cheese.forEach(one -> traps.clear(one.square().index(columns)));
        return traps;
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
