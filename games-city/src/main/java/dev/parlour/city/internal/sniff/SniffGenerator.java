package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.Solver.Grade;
import dev.parlour.core.Dice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Makes fair cities. A random one almost never is, so this is a hill climb: it moves or swaps one box, solves again,
 * keeps the change if it is no worse, and starts afresh when it is stuck. Only the dice decide, never the clock.
 *
 * @param steps how many steps must be of this grade, and none may be harder. From hard up, the game is cut into so many
 *     stretches of equal cheese, and each must have a step that is hard or harder.
 */
public record SniffGenerator(int rows, int columns, int boxes, int traps, Grade grade, int steps) {
    public static final int MIN_SIDE = 5;
    public static final int MAX_SIDE = 16;

    private static final List<SniffGenerator> WINTER = List.of(
            new SniffGenerator(5, 5, 8, 3, Grade.EASY, 3),
            of(Grade.EASY, 6, 6),
            new SniffGenerator(7, 7, 18, 7, Grade.EASY, 7),
            new SniffGenerator(7, 7, 20, 7, Grade.MEDIUM, 2),
            of(Grade.MEDIUM, 8, 8),
            new SniffGenerator(8, 8, 24, 9, Grade.HARD, 2),
            of(Grade.HARD, 8, 8));

    /** Suzie's own number proves a first box only if it is 0, so a city that opens otherwise needs more numbers. */
    private static final int GIVEN_NUMBERS = 3;

    private static final int MOST_TRIES = 300_000;
    private static final int STUCK_AFTER_PER_BOX = 20;
    private static final int PENALTY_PER_CHEESE = 2;
    private static final int PENALTY_PER_STEP = 3;

    /** Returns the generator for a grade and a size: three squares in eight are boxes, and three boxes in eight traps. */
    public static SniffGenerator of(Grade grade, int rows, int columns) {
        int boxes = Math.max(grade == Grade.EASY ? 0 : 13, (3 * rows * columns + 4) / 8);
        int traps = (3 * boxes + 4) / 8;
        int cheese = boxes - traps;
        int steps = switch (grade) {
            case EASY -> Math.min(cheese / 2 + 1, 12);
            case MEDIUM -> Math.min((cheese + 1) / 4, 8);
            case HARD, FIENDISH -> cheese < 15 ? 2 : cheese < 35 ? 3 : 4;
        };
        return new SniffGenerator(rows, columns, boxes, traps, grade, steps);
    }

    /** Returns the text of a level with seven days. */
    public static String generateWinter(Dice dice) throws IOException {
        List<String> days = new ArrayList<>();
        for (SniffGenerator day : WINTER) {
            days.add(day.generate(dice));
        }
        return String.join("---\n", days);
    }

    /**
     * Returns a level's text.
     *
     * @throws IOException if no such city turns up within the tries allowed
     */
    public String generate(Dice dice) throws IOException {
        // The first squares are the traps, the next ones the cheese, then any given numbers, and the rest the streets.
        List<Square> squares = Square.allButStart(rows, columns);
        int stuckAfter = STUCK_AFTER_PER_BOX * boxes;
        int penalty = Integer.MAX_VALUE;
        for (int tries = 0, idle = stuckAfter; penalty > 0; tries++, idle++) {
            if (tries == MOST_TRIES) {
                throw new IOException("No " + grade + " city of " + rows + "x" + columns
                        + " was found for this seed. Choose a larger size or another seed.");
            }
            if (idle == stuckAfter) {
                dice.shuffle(squares);
                penalty = Integer.MAX_VALUE;
            }
            int one = dice.nextInt(boxes + givenCount());
            int other = dice.nextInt(squares.size());
            Collections.swap(squares, one, other);
            int now = penalty(puzzle(squares), penalty);
            if (now > penalty) {
                Collections.swap(squares, one, other);
            } else if (now < penalty) {
                penalty = now;
                idle = 0;
            }
        }
        StringBuilder text =
                new StringBuilder(Level.format(rows, columns, squares.subList(0, boxes), squares.subList(traps, boxes))
                        + "rules sniff\n");
        givens(squares).forEach(square -> text.append("number " + square.asArguments() + "\n"));
        return text.toString();
    }

    private boolean isHardOrHarder() {
        return grade.compareTo(Grade.HARD) >= 0;
    }

    private int givenCount() {
        return isHardOrHarder() ? GIVEN_NUMBERS : 0;
    }

    private List<Square> givens(List<Square> squares) {
        return squares.subList(boxes, boxes + givenCount());
    }

    private Puzzle puzzle(List<Square> squares) {
        return new Puzzle(rows, columns, squares.subList(traps, boxes), squares.subList(0, traps), givens(squares));
    }

    /** Returns 0 for a city that is all that is asked. Once it is sure to be worse than the best, it stops counting. */
    private int penalty(Puzzle puzzle, int best) {
        int penalty = clusteringPenalty(puzzle, false) + clusteringPenalty(puzzle, true) + openingPenalty(puzzle);
        if (penalty > best) {
            return penalty;
        }
        Solver solver = new Solver(puzzle, Math.min(grade.maxClues, Prover.LARGEST_GROUP), false);
        penalty += PENALTY_PER_CHEESE * (boxes - traps - solver.cheeseEaten())
                + PENALTY_PER_STEP * missingSteps(solver.steps());
        boolean isEasier =
                penalty == 0 && grade != Grade.EASY && new Solver(puzzle, gradeBelow().maxClues, true).isWon();
        return isEasier ? 1 : penalty;
    }

    private Grade gradeBelow() {
        return switch (grade) {
            case EASY, MEDIUM -> Grade.EASY;
            case HARD -> Grade.MEDIUM;
            case FIENDISH -> Grade.HARD;
        };
    }

    private int missingSteps(List<Solver.Step> taken) {
        int ofGrade = 0;
        int hardStretches = 0;
        for (Solver.Step step : taken) {
            ofGrade += step.grade() == grade ? 1 : 0;
            if (step.grade().compareTo(Grade.HARD) >= 0) {
                hardStretches |= 1 << (step.cheeseEaten() * steps / (boxes - traps));
            }
        }
        return isHardOrHarder()
                ? steps - Integer.bitCount(hardStretches) + (ofGrade == 0 ? 1 : 0)
                : Math.max(0, steps - ofGrade);
    }

    /** From hard up, no number at the beginning may be a 0. */
    private int openingPenalty(Puzzle puzzle) {
        int zeros = 0;
        for (int given : puzzle.givens) {
            zeros += isHardOrHarder() && puzzle.number(given) == 0 ? 1 : 0;
        }
        return PENALTY_PER_STEP * zeros;
    }

    /**
     * Climbing alone herds the cheese together, and then its neighbours give a box away. This counts the pairs of
     * neighbouring boxes by which the unlike ones fall outside 40 to 60 percent.
     */
    private static int clusteringPenalty(Puzzle puzzle, boolean withCorners) {
        int down = puzzle.sides[puzzle.sides.length - 1];
        int[] later = withCorners ? new int[] {1, down - 1, down, down + 1} : new int[] {1, down};
        int pairs = 0;
        int unlike = 0;
        for (int box : puzzle.boxes) {
            for (int offset : later) {
                if (puzzle.isBox(box + offset)) {
                    pairs++;
                    unlike += puzzle.isTrap(box) == puzzle.isTrap(box + offset) ? 0 : 1;
                }
            }
        }
        return (Math.max(0, Math.abs(10 * unlike - 5 * pairs) - pairs) + 9) / 10;
    }
}
