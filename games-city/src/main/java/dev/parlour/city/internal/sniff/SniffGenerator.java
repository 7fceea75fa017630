package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Rules;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.Prover.Total;
import dev.parlour.city.internal.sniff.Solver.Grade;
import dev.parlour.core.Dice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Generates cities that can be won without a guess. A random city almost never can, so this uses hill climbing: it
 * swaps two squares, solves the city again, keeps the swap if the penalty is no higher (or sometimes if it is slightly
 * higher), and restarts when it is stuck. The search is limited by a number of tries and not by time, so a seed gives
 * the same city on every machine.
 *
 * @param steps the fewest steps that must be of this grade; no step may be harder
 */
public record SniffGenerator(int rows, int columns, int boxes, int traps, Grade grade, int steps) {
    /** How far a city is from meeting every requirement, and the cheese that the solver did not get to. */
    private record Rating(int penalty, List<Square> cheeseLeft) {}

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

    private static final Rating WORST = new Rating(1_000_000, List.of());
    private static final int MAX_TRIES = 100_000;
    private static final int STUCK_AFTER_PER_BOX = 20;
    private static final int PENALTY_PER_ZERO = 3;

    private static final int LARGE_CITY_CHEESE = 24;

    /**
     * Returns the generator for a grade and a size. Three squares in eight are boxes, or more where a small city would
     * have too few for its grade, and three boxes in eight are traps.
     */
    public static SniffGenerator of(Grade grade, int rows, int columns) {
        int fewestBoxes = switch (grade) {
            case EASY -> 0;
            case MEDIUM -> 13;
            case HARD -> 14;
            case FIENDISH -> 16;
        };
        int boxes = Math.max(fewestBoxes, (3 * rows * columns + 4) / 8);
        int traps = (3 * boxes + 4) / 8;
        int cheese = boxes - traps;
        int steps = switch (grade) {
            case EASY -> Math.min(cheese / 2 + 1, 12);
            case MEDIUM -> Math.min((cheese + 1) / 4, 8);
            case HARD -> cheese < 15 ? 2 : 3 + cheese / 40;
            case FIENDISH -> 1;
        };
        return new SniffGenerator(rows, columns, boxes, traps, grade, steps);
    }

    /** Returns the text of a level with seven days. */
    public static String generateWinter(Dice dice) throws IOException {
        List<String> days = new ArrayList<>();
        for (SniffGenerator day : WINTER) {
            days.add(day.generate(dice, Rules.WINTER));
        }
        return String.join("---\n", days);
    }

    /**
     * Returns a level's text.
     *
     * @throws IOException if no such city turns up within the tries allowed
     */
    public String generate(Dice dice) throws IOException {
        return generate(dice, Rules.SNIFF);
    }

    private String generate(Dice dice, Rules rules) throws IOException {
        // The first squares are the traps, the next ones the cheese, then any given numbers, and the rest the streets.
        List<Square> squares = Square.allButStart(rows, columns);
        int stuckAfter = STUCK_AFTER_PER_BOX * boxes;
        Rating rating = WORST;
        int least = WORST.penalty();
        for (int tries = 0, idle = stuckAfter; rating.penalty() > 0; tries++, idle++) {
            if (tries == MAX_TRIES) {
                throw new IOException("No " + grade + " city of " + rows + "x" + columns
                        + " was found for this seed. Choose a larger size or another seed.");
            }
            if (idle == stuckAfter) {
                dice.shuffle(squares);
                rating = WORST;
                least = WORST.penalty();
            }
            int one = pickToMove(squares, rating.cheeseLeft(), dice);
            int other = otherKind(one, squares.size(), dice);
            Collections.swap(squares, one, other);
            int allowed = rating.penalty() + tolerance(dice);
            Rating swapped = rate(puzzle(squares), allowed);
            if (swapped.penalty() > allowed) {
                Collections.swap(squares, one, other);
            } else {
                rating = swapped;
            }
            if (rating.penalty() < least) {
                least = rating.penalty();
                idle = 0;
            }
        }
        StringBuilder text =
                new StringBuilder(Level.format(rows, columns, squares.subList(0, boxes), squares.subList(traps, boxes))
                        + rules.line() + "\n");
        givens(squares).forEach(square -> text.append("number " + square.asArguments() + "\n"));
        return text.toString();
    }

    /**
     * Returns the index of a box or a given number. In a large city, a uniform pick would rarely hit the last few
     * cheeses that the solver can't get to, so half of the picks are among those.
     */
    private int pickToMove(List<Square> squares, List<Square> cheeseLeft, Dice dice) {
        boolean isNearlySolved = isLarge() && !cheeseLeft.isEmpty() && 4 * cheeseLeft.size() <= cheese();
        return isNearlySolved && dice.nextInt(2) > 0
                ? squares.indexOf(dice.pick(cheeseLeft))
                : dice.nextInt(boxes + givenCount());
    }

    private boolean isLarge() {
        return cheese() >= LARGE_CITY_CHEESE;
    }

    private boolean isHardOrHarder() {
        return grade.compareTo(Grade.HARD) >= 0;
    }

    /** Returns how far a swap may raise the penalty: at least 1 with probability 1/4, 2 with 1/16, and so on. */
    private static int tolerance(Dice dice) {
        int tolerance = 0;
        while (dice.nextInt(4) == 0) {
            tolerance++;
        }
        return tolerance;
    }

    /** Returns a random index of a square of another kind: trap, cheese, given number or street. */
    private int otherKind(int place, int size, Dice dice) {
        int from = place < traps ? 0 : place < boxes ? traps : boxes;
        int to = place < traps ? traps : place < boxes ? boxes : boxes + givenCount();
        return (to + dice.nextInt(size - (to - from))) % size;
    }

    /** Suzie's own number proves a first box only if it is 0, so a city that opens otherwise needs more numbers. */
    private int givenCount() {
        return switch (grade) {
            case EASY, MEDIUM -> 0;
            case HARD -> 3 + rows * columns / 20;
            case FIENDISH -> 4 + rows * columns / 16;
        };
    }

    private int cheese() {
        return boxes - traps;
    }

    /** Returns into how many sections of equal cheese the game is divided. Each must have a hard or fiendish step. */
    private int sections() {
        return !isHardOrHarder() ? 0 : isLarge() ? 3 : 2;
    }

    private List<Square> givens(List<Square> squares) {
        return squares.subList(boxes, boxes + givenCount());
    }

    private Puzzle puzzle(List<Square> squares) {
        return new Puzzle(rows, columns, squares.subList(traps, boxes), squares.subList(0, traps), givens(squares));
    }

    /** Gives penalty 0 to a city that meets every requirement. It returns early once it exceeds {@code allowed}. */
    private Rating rate(Puzzle puzzle, int allowed) {
        int penalty = clusteringPenalty(puzzle, false) + clusteringPenalty(puzzle, true) + openingPenalty(puzzle);
        if (penalty > allowed) {
            return new Rating(penalty, List.of());
        }
        Solver solver = solve(puzzle, Total.IN_PAIRS_ONLY);
        penalty += playPenalty(solver);
        // Using the trap total in every group is slow, so only a city that has passed so far is solved that way.
        boolean isTooEasy = penalty == 0
                && grade != Grade.EASY
                && (playPenalty(solve(puzzle, Total.COUNTED)) > 0
                        || new Solver(puzzle, gradeBelow().maxClues, Total.FREE, play -> true).isWon());
        return new Rating(isTooEasy ? 1 : penalty, solver.cheeseLeft());
    }

    /** Solves until a guess is needed or a section passes without a hard step. */
    private Solver solve(Puzzle puzzle, Total total) {
        return new Solver(
                puzzle,
                Math.min(grade.maxClues, Prover.LARGEST_GROUP),
                total,
                play -> sectionAt(play.cheeseEaten()) <= hardSections(play));
    }

    /** Penalizes the cheese that the solver did not get to, and the steps of this grade that it did not need. */
    private int playPenalty(Solver solver) {
        int missing = steps;
        for (Solver.Step step : solver.steps()) {
            missing -= step.grade() == grade && missing > 0 ? 1 : 0;
        }
        int perStep = 3 + cheese() / 12;
        return cheese() - solver.cheeseEaten() + perStep * (missing + sections() - hardSections(solver));
    }

    private int sectionAt(int cheeseEaten) {
        return cheeseEaten * sections() / cheese();
    }

    /** Returns how many consecutive sections, from the first, have had a hard step. */
    private int hardSections(Solver play) {
        int count = 0;
        for (Solver.Step step : play.steps()) {
            count += step.grade().compareTo(Grade.HARD) >= 0 && sectionAt(step.cheeseEaten()) == count ? 1 : 0;
        }
        return count;
    }

    private Grade gradeBelow() {
        return switch (grade) {
            case EASY, MEDIUM -> Grade.EASY;
            case HARD -> Grade.MEDIUM;
            case FIENDISH -> Grade.HARD;
        };
    }

    /** Penalizes each 0 that a hard or fiendish city shows at the start. */
    private int openingPenalty(Puzzle puzzle) {
        int zeros = 0;
        for (int given : puzzle.givens) {
            zeros += isHardOrHarder() && puzzle.number(given) == 0 ? 1 : 0;
        }
        // Moving a number ruins a large city that is nearly solved, so its zeros must be removed first.
        return (isLarge() ? cheese() : PENALTY_PER_ZERO) * zeros;
    }

    /**
     * Hill climbing tends to cluster the cheese, which lets a player guess a box from its neighbours. So 40 to 60
     * percent of the pairs of neighbouring boxes must differ, and this returns how many pairs the city is off by.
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
