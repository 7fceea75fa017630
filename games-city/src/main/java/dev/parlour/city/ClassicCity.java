package dev.parlour.city;

import dev.parlour.core.Dice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Deals a city at random, again and again until no trap cuts a cheese off. */
final class ClassicCity {
    private static final int ROWS = 6;
    private static final int COLUMNS = 8;
    private static final int BOXES = 6;
    private static final int CHEESE = 4;

    private ClassicCity() {}

    /** Returns a level's text. */
    static String generate(long seed) {
        Dice dice = Dice.of(seed);
        List<Square> squares = new ArrayList<>();
        for (int index = 1; index < ROWS * COLUMNS; index++) {
            squares.add(new Square(index / COLUMNS, index % COLUMNS));
        }
        do {
            dice.shuffle(squares);
        } while (!reachable(squares.subList(CHEESE, BOXES)).containsAll(squares.subList(0, CHEESE)));
        return text(squares.subList(0, BOXES), squares.subList(0, CHEESE));
    }

    private static Set<Square> reachable(List<Square> traps) {
        Set<Square> reached = new HashSet<>(List.of(Square.START));
        Deque<Square> frontier = new ArrayDeque<>(reached);
        while (!frontier.isEmpty()) {
            Square square = frontier.remove();
            for (Direction direction : Direction.values()) {
                Square next = square.next(direction);
                if (next.isInside(ROWS, COLUMNS) && !traps.contains(next) && reached.add(next)) {
                    frontier.add(next);
                }
            }
        }
        return reached;
    }

    private static String text(List<Square> boxes, List<Square> cheese) {
        char[][] grid = new char[ROWS][COLUMNS];
        Arrays.stream(grid).forEach(row -> Arrays.fill(row, BigCity.BLANK));
        boxes.forEach(box -> grid[box.row()][box.column()] = BigCity.BOXES);
        grid[0][0] = BigCity.SUZIE;

        StringBuilder text = new StringBuilder(ROWS + " " + COLUMNS + "\n");
        Arrays.stream(grid).forEach(row -> text.append(BigCity.spaced(row)).append('\n'));
        text.append(BOXES + "\n" + CHEESE + "\n");
        cheese.forEach(square -> text.append(square.row() + " " + square.column() + "\n"));
        return text.toString();
    }
}
