package dev.parlour.city;

import dev.parlour.core.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Makes fair cities. A random one almost never is, so this climbs: it moves or swaps one box, solves again, keeps the
 * change if it is no worse, and starts afresh when it is stuck. Only the dice decide, never the clock.
 *
 * @param steps how many steps must be of this grade; none may be harder
 */
record SniffCity(int side, int boxes, int traps, Grade grade, int steps) {
    static final SniffCity EASY = new SniffCity(6, 14, 5, Grade.EASY, 5);
    static final SniffCity MEDIUM = new SniffCity(8, 24, 9, Grade.MEDIUM, 4);
    static final SniffCity HARD = new SniffCity(8, 24, 9, Grade.HARD, 2);
    static final List<SniffCity> WINTER = List.of(
            new SniffCity(5, 8, 3, Grade.EASY, 3),
            EASY,
            new SniffCity(7, 18, 7, Grade.EASY, 7),
            new SniffCity(7, 20, 7, Grade.MEDIUM, 2),
            MEDIUM,
            new SniffCity(8, 24, 9, Grade.HARD, 1),
            HARD);

    private static final int STUCK_AFTER = 400;
    private static final int PER_CHEESE = 2;
    private static final int PER_STEP = 3;

    /** Returns a level's text. */
    String generate(Dice dice) {
        // The first squares are the traps, the next ones the cheese, and the rest the streets.
        List<Square> squares = new ArrayList<>();
        for (int index = 1; index < side * side; index++) {
            squares.add(Square.at(index, side));
        }
        int faults = Integer.MAX_VALUE;
        for (int idle = STUCK_AFTER; faults > 0; idle++) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            if (idle == STUCK_AFTER) {
                dice.shuffle(squares);
                faults = Integer.MAX_VALUE;
            }
            int box = dice.nextInt(boxes);
            int other = dice.nextInt(squares.size());
            Collections.swap(squares, box, other);
            int now = faults(squares.subList(0, boxes), faults);
            if (now > faults) {
                Collections.swap(squares, box, other);
            } else if (now < faults) {
                faults = now;
                idle = 0;
            }
        }
        return LevelText.of(side, side, squares.subList(0, boxes), squares.subList(traps, boxes)) + "rules sniff\n";
    }

    /** Returns 0 for a city that is all that is asked. Once it is sure to be worse than the best, it stops counting. */
    private int faults(List<Square> layout, int best) {
        int faults = clustering(layout, false) + clustering(layout, true);
        if (faults > best) {
            return faults;
        }
        Puzzle puzzle = new Puzzle(side, side, layout, (1L << traps) - 1);
        Solver solver = Solver.upTo(grade, puzzle);
        faults += PER_CHEESE * (boxes - traps - solver.cheeseEaten())
                + PER_STEP * Math.max(0, steps - solver.stepsOf(grade));
        boolean isEasier = faults == 0
                && grade != Grade.EASY
                && Solver.generouslyUpTo(grade == Grade.HARD ? Grade.MEDIUM : Grade.EASY, puzzle)
                        .isWon();
        return isEasier ? 1 : faults;
    }

    /**
     * Climbing alone herds the cheese together, and then its neighbours give a box away. This counts the pairs of
     * neighbouring boxes by which the unlike ones fall outside 40 to 60 percent.
     */
    private int clustering(List<Square> layout, boolean withCorners) {
        int pairs = 0;
        int unlike = 0;
        for (int one = 0; one < boxes; one++) {
            for (int other = 0; other < one; other++) {
                Square a = layout.get(one);
                Square b = layout.get(other);
                if (a.distance(b) == 1 || (withCorners && a.distance(b) == 2 && Math.abs(a.row() - b.row()) == 1)) {
                    pairs++;
                    unlike += (one < traps) == (other < traps) ? 0 : 1;
                }
            }
        }
        return (Math.max(0, Math.abs(10 * unlike - 5 * pairs) - pairs) + 9) / 10;
    }
}
