package dev.parlour.city.internal.level;

import dev.parlour.city.internal.level.LineScanner.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Puts the line breaks back in a level that has lost them, so that it is read and checked like any other. */
final class OneLineLevel {
    private OneLineLevel() {}

    /** Returns whether a line holds two dimensions and then a grid. */
    static boolean matches(Line line) {
        return line.words().size() > 2
                && line.part(0, 2).numbers().size() == 2
                && line.numbers().isEmpty();
    }

    /** Returns the lines that follow the dimensions. */
    static List<Line> splitIntoLines(Line line, int rows, int columns) {
        int size = line.words().size();
        int end = size > 3 && line.part(size - 2, size).isRules() ? size - 2 : size;
        int gridEnd = gridEnd(line, end, rows * columns);
        int[] cells =
                String.join("", line.part(2, gridEnd).words()).codePoints().toArray();
        List<Integer> numbers = line.part(gridEnd, end).numbers();
        int width = cells.length == rows * columns ? columns : drawnWidth(cells, numbers, columns);

        List<Line> lines = new ArrayList<>();
        for (int from = 0; from < cells.length; from += width) {
            int[] row = Arrays.copyOfRange(cells, from, Math.min(from + width, cells.length));
            lines.add(new Line(
                    line.number(),
                    IntStream.of(row).mapToObj(Character::toString).toList()));
        }
        // The two counts stand alone, and the positions come in pairs.
        for (int from = 0; from < numbers.size(); from += from < 2 ? 1 : 2) {
            List<Integer> group = numbers.subList(from, Math.min(from + (from < 2 ? 1 : 2), numbers.size()));
            lines.add(
                    new Line(line.number(), group.stream().map(String::valueOf).toList()));
        }
        if (end < size) {
            lines.add(line.part(end, size));
        }
        return lines;
    }

    /** The grid ends where only numbers follow, unless its last cells are digits and the counts bear that out. */
    private static int gridEnd(Line line, int end, int area) {
        if (2 + area < end) {
            List<Integer> rest = line.part(2 + area, end).numbers();
            boolean spaced = line.part(2, 2 + area).words().stream().allMatch(word -> word.length() == 1);
            if (spaced && rest.size() >= 2 && rest.size() == 2 + 2L * rest.get(1)) {
                return 2 + area;
            }
        }
        int gridEnd = end;
        while (gridEnd > 2 && !line.part(gridEnd - 1, gridEnd).numbers().isEmpty()) {
            gridEnd--;
        }
        return gridEnd;
    }

    /**
     * Works out how wide a grid of the wrong size was drawn, for the error to say so: the width that gives whole rows
     * and puts every cheese in a box.
     */
    private static int drawnWidth(int[] cells, List<Integer> numbers, int stated) {
        if (numbers.size() < 4) {
            return stated;
        }
        return IntStream.concat(IntStream.of(stated), IntStream.rangeClosed(1, Level.MAX_SIDE))
                .filter(width -> cells.length % width == 0 && isAllCheeseInBoxes(cells, width, numbers))
                .findFirst()
                .orElse(stated);
    }

    private static boolean isAllCheeseInBoxes(int[] cells, int width, List<Integer> numbers) {
        return IntStream.range(1, numbers.size() / 2)
                .mapToObj(pair -> new Square(numbers.get(2 * pair), numbers.get(2 * pair + 1)))
                .allMatch(square ->
                        square.isInside(cells.length / width, width) && Line.isBox(cells[square.index(width)]));
    }
}
