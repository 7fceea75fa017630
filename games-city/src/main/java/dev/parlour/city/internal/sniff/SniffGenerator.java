package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.Solver.Grade;
import dev.parlour.core.Dice;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/**
 * Makes fair cities. A random one almost never is, so this is a hill climb: it moves or swaps one box, solves again, keeps the
 * change if it is no worse, and starts afresh when it is stuck. Only the dice decide, never the clock.
 *
 * @param steps how many steps must be of this grade; none may be harder
 */
public record SniffGenerator(int side, int boxes, int traps, Grade grade, int steps) {
    public static final SniffGenerator EASY = new SniffGenerator(6, 14, 5, Grade.EASY, 5);
    public static final SniffGenerator MEDIUM = new SniffGenerator(8, 24, 9, Grade.MEDIUM, 4);
    public static final SniffGenerator HARD = new SniffGenerator(8, 24, 9, Grade.HARD, 2);
    private static final List<SniffGenerator> WINTER = List.of(
            new SniffGenerator(5, 8, 3, Grade.EASY, 3),
            EASY,
            new SniffGenerator(7, 18, 7, Grade.EASY, 7),
            new SniffGenerator(7, 20, 7, Grade.MEDIUM, 2),
            MEDIUM,
            new SniffGenerator(8, 24, 9, Grade.HARD, 1),
            HARD);

    private static final int STUCK_AFTER = 400;
    private static final int PENALTY_PER_CHEESE = 2;
    private static final int PENALTY_PER_STEP = 3;

    /** Returns the text of a level with seven days. */
    public static String generateWinter(Dice dice) {
        return WINTER.stream().map(day -> day.generate(dice)).collect(Collectors.joining("---\n"));
    }

    /** Returns a level's text. */
    public String generate(Dice dice) {
        // The first squares are the traps, the next ones the cheese, and the rest the streets.
        List<Square> squares = Square.allButStart(side, side);
        int penalty = Integer.MAX_VALUE;
        for (int idle = STUCK_AFTER; penalty > 0; idle++) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            if (idle == STUCK_AFTER) {
                dice.shuffle(squares);
                penalty = Integer.MAX_VALUE;
            }
            int box = dice.nextInt(boxes);
            int other = dice.nextInt(squares.size());
            Collections.swap(squares, box, other);
            int now = penalty(squares.subList(0, boxes), penalty);
            if (now > penalty) {
                Collections.swap(squares, box, other);
            } else if (now < penalty) {
                penalty = now;
                idle = 0;
            }
        }
        return Level.format(side, side, squares.subList(0, boxes), squares.subList(traps, boxes)) + "rules sniff\n";
    }

    /** Returns 0 for a city that is all that is asked. Once it is sure to be worse than the best, it stops counting. */
    private int penalty(List<Square> layout, int best) {
        int penalty = clusteringPenalty(layout, false) + clusteringPenalty(layout, true);
        if (penalty > best) {
            return penalty;
        }
        Puzzle puzzle = new Puzzle(side, side, layout, (1L << traps) - 1);
        Solver solver = Solver.upTo(grade, puzzle);
        penalty += PENALTY_PER_CHEESE * (boxes - traps - solver.cheeseEaten())
                + PENALTY_PER_STEP * Math.max(0, steps - solver.stepsOf(grade));
        boolean isEasier = penalty == 0
                && grade != Grade.EASY
                && Solver.upToWithFreeTotal(grade == Grade.HARD ? Grade.MEDIUM : Grade.EASY, puzzle)
                        .isWon();
        return isEasier ? 1 : penalty;
    }

    /**
     * Climbing alone herds the cheese together, and then its neighbours give a box away. This counts the pairs of
     * neighbouring boxes by which the unlike ones fall outside 40 to 60 percent.
     */
    private int clusteringPenalty(List<Square> layout, boolean withCorners) {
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
