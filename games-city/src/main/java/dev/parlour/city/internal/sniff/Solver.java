package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.Prover.Total;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Solves a puzzle without guessing, always using the easiest grade that proves a box. Clues never change and opening a
 * box only adds one, so this one greedy run proves the puzzle for every order of safe moves.
 *
 * <p>A step deduces everything that its grade can prove at that point, so no player can win with fewer steps of a
 * grade.
 */
public final class Solver {
    /** The difficulty of a step, by the number of clues that it needs together. */
    public enum Grade {
        EASY(1, "one clue at a time is enough"),
        MEDIUM(2, "some steps need two clues together"),
        HARD(4, "some steps need three or four clues together"),
        FIENDISH(Prover.ALL_CLUES, "some steps need five or more clues together");

        final int maxClues;
        public final String meaning;

        Grade(int maxClues, String meaning) {
            this.maxClues = maxClues;
            this.meaning = meaning;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A step, and how far the game had got when it was needed. */
    record Step(Grade grade, int cheeseEaten) {}

    private final Puzzle puzzle;
    private final Knowledge known;
    private final List<Step> steps = new ArrayList<>();

    /** Solves with at most {@code maxClues} clues in a step, and stops early when {@code shouldContinue} is false. */
    Solver(Puzzle puzzle, int maxClues, Total total, Predicate<Solver> shouldContinue) {
        this.puzzle = puzzle;
        known = new Knowledge(puzzle, box -> false);
        boolean advances = true;
        while (advances && !isWon() && shouldContinue.test(this)) {
            advances = known.openSafeBoxes() || deduce(maxClues, total);
        }
    }

    /** Solves with steps up to a grade. */
    public static Solver upTo(Grade hardest, Puzzle puzzle) {
        return new Solver(puzzle, hardest.maxClues, Total.COUNTED, solver -> true);
    }

    public boolean isWon() {
        return cheeseEaten() == puzzle.cheeseCount();
    }

    public int cheeseEaten() {
        return known.cheeseEaten();
    }

    List<Square> cheeseLeft() {
        return puzzle.squares(IntStream.of(puzzle.boxes).filter(box -> !puzzle.isTrap(box) && !known.isOpened(box)));
    }

    List<Step> steps() {
        return steps;
    }

    /** Returns the hardest grade that it needed. */
    public Grade grade() {
        return steps.stream().map(Step::grade).max(Grade::compareTo).orElse(Grade.EASY);
    }

    private boolean deduce(int maxClues, Total total) {
        if (known.learnFromSingleClues()) {
            return steps.add(new Step(Grade.EASY, cheeseEaten()));
        }
        if (maxClues == 1 && total != Total.FREE) {
            return false;
        }
        Prover prover = new Prover(puzzle, known.clues());
        for (Grade grade : List.of(Grade.MEDIUM, Grade.HARD, Grade.FIENDISH)) {
            List<Integer> proved = prover.provedBy(Math.min(maxClues, grade.maxClues), total);
            if (!proved.isEmpty()) {
                proved.forEach(known::learn);
                return steps.add(new Step(grade, cheeseEaten()));
            } else if (grade.maxClues >= maxClues) {
                break;
            }
        }
        return false;
    }
}
