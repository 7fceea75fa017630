package dev.parlour.city.internal.level;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * One parsed city. It is never modified.
 *
 * @param boxes the squares drawn as boxes, by {@link Square#index}; never Suzie's starting square
 * @param numBoxes the count that the file states, which may differ from the drawing
 * @param numBoxesLine the line that states it
 * @param givenNumbers the streets that show a number from the start, besides Suzie's own square
 * @param advice the text shown at the start, after the first cheese, and so on; the last one stays until the end
 */
public record Level(
        int rows,
        int columns,
        BitSet boxes,
        int numBoxes,
        int numBoxesLine,
        List<Cheese> cheese,
        Rules rules,
        List<Square> givenNumbers,
        List<String> advice) {
    /** The most rows, and the most columns. */
    public static final int MAX_SIDE = 2000;

    /** How a file draws a box. Any other character is a street. */
    static final char BOX = 'b';

    /** A cheese position, and the line that gives it. */
    public record Cheese(Square square, int line) {}

    /** Returns whether it has numbers, flags and hints. */
    public boolean isSniff() {
        return rules != Rules.CLASSIC;
    }

    public boolean hasBox(Square square) {
        return boxes.get(square.index(columns));
    }

    /** Returns the boxes without cheese, by {@link Square#index}. */
    public BitSet traps() {
        BitSet traps = (BitSet) boxes.clone();
        cheese.forEach(one -> traps.clear(one.square().index(columns)));
        return traps;
    }

    /** Returns the squares with these indices, in reading order. */
    public List<Square> squares(BitSet indices) {
        return indices.stream().mapToObj(index -> Square.at(index, columns)).toList();
    }

    public int[][] cheesePositions() {
        return cheese.stream()
                .map(Cheese::square)
                .map(square -> new int[] {square.row(), square.column()})
                .toArray(int[][]::new);
    }

    /** Returns the cheese positions that are boxes, and so can be collected. */
    public List<Square> boxedCheese() {
        return cheese.stream().map(Cheese::square).filter(this::hasBox).toList();
    }

    /** Returns the text of a level under the classic rules, as {@link LevelReader} reads it. */
    public static String format(int rows, int columns, List<Square> boxes, List<Square> cheese) {
        char[][] grid = new char[rows][columns];
        Arrays.stream(grid).forEach(row -> Arrays.fill(row, '.'));
        boxes.forEach(box -> grid[box.row()][box.column()] = BOX);
        grid[0][0] = 's';
        StringBuilder text = new StringBuilder(rows + " " + columns + "\n");
        Arrays.stream(grid).forEach(row -> text.append(formatRow(row)).append('\n'));
        text.append(boxes.size() + "\n" + cheese.size() + "\n");
        cheese.forEach(square -> text.append(square.row() + " " + square.column() + "\n"));
        return text.toString();
    }

    /** Returns the cells with a space between each two. */
    public static String formatRow(char[] cells) {
        StringBuilder text = new StringBuilder();
        for (char cell : cells) {
            text.append(text.isEmpty() ? "" : " ").append(cell);
        }
        return text.toString();
    }
}
