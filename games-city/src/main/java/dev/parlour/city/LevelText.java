package dev.parlour.city;

import java.util.Arrays;
import java.util.List;

/** Writes a level as {@link LevelReader} reads it. */
final class LevelText {
    private LevelText() {}

    static String of(int rows, int columns, List<Square> boxes, List<Square> cheese) {
        char[][] grid = new char[rows][columns];
        Arrays.stream(grid).forEach(row -> Arrays.fill(row, BigCity.BLANK));
        boxes.forEach(box -> grid[box.row()][box.column()] = BigCity.BOXES);
        grid[0][0] = BigCity.SUZIE;
        StringBuilder text = new StringBuilder(rows + " " + columns + "\n");
        Arrays.stream(grid).forEach(row -> text.append(BigCity.spaced(row)).append('\n'));
        text.append(boxes.size() + "\n" + cheese.size() + "\n");
        cheese.forEach(square -> text.append(square.row() + " " + square.column() + "\n"));
        return text.toString();
    }
}
