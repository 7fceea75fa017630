package dev.parlour.city.internal.level;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The shortest paths from one square. A closed square can be walked to, but not through. */
public final class ShortestPaths {
    private final int columns;
    private final Square from;
    private final @Nullable Direction[] enteredBy;

    public ShortestPaths(int rows, int columns, Square from, Predicate<Square> isClosed) {
        this.columns = columns;
        this.from = from;
        enteredBy = new Direction[rows * columns];
        Deque<Square> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            Square square = open.remove();
            for (Direction direction : Direction.values()) {
                Square next = square.next(direction);
                if (next.isInside(rows, columns) && !reaches(next)) {
                    enteredBy[next.index(columns)] = direction;
                    if (!isClosed.test(next)) {
                        open.add(next);
                    }
                }
            }
        }
    }

    public boolean reaches(Square square) {
        return square.equals(from) || enteredBy[square.index(columns)] != null;
    }

    /** Returns the steps to a square; none if no path leads there. */
    public List<Direction> pathTo(Square square) {
        Deque<Direction> steps = new ArrayDeque<>();
        Square at = square;
        for (Direction step = enteredBy[at.index(columns)]; step != null; step = enteredBy[at.index(columns)]) {
            steps.addFirst(step);
            at = new Square(at.row() - step.rowStep, at.column() - step.columnStep);
        }
        return List.copyOf(steps);
    }
}
