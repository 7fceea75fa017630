package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.sniff.Puzzle.Clue;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Plays a puzzle without a guess, always by the easiest grade that proves something. Clues never change and opening a
 * box only adds one, so this one greedy play proves the puzzle for every order of safe moves.
 *
 * <p>A step takes everything that its grade proves at once. So no player needs fewer steps of a grade than are counted.
 */
public final class Solver {
    /** How much a step of reasoning asks, by the number of clues that it needs together. */
    public enum Grade {
        EASY(1, 1, "one clue at a time is enough"),
        MEDIUM(2, 2, "some steps need two clues together"),
        HARD(3, 4, "some steps need three or four clues together"),
        FIENDISH(5, Integer.MAX_VALUE, "some steps need five or more clues together");

        final int minClues;
        final int maxClues;
        public final String meaning;

        Grade(int minClues, int maxClues, String meaning) {
            this.minClues = minClues;
            this.maxClues = maxClues;
            this.meaning = meaning;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Puzzle puzzle;
    private final boolean totalIsFree;
    private final Map<Grade, Integer> steps = new EnumMap<>(Grade.class);
    private long opened;
    private long cheese;
    private long traps;

    private Solver(Puzzle puzzle, Grade hardest, boolean totalIsFree) {
        this.puzzle = puzzle;
        this.totalIsFree = totalIsFree;
        boolean advances = true;
        while (advances && !isWon()) {
            long safe = puzzle.reachableBoxes(opened) & cheese;
            opened |= safe;
            advances = safe != 0 || deduce(hardest);
        }
    }

    /** Plays with steps up to a grade. */
    public static Solver upTo(Grade hardest, Puzzle puzzle) {
        return new Solver(puzzle, hardest, false);
    }

    /** Plays as one who doesn't count the number of traps as a clue, and may add it to any step. */
    static Solver upToWithFreeTotal(Grade hardest, Puzzle puzzle) {
        return new Solver(puzzle, hardest, true);
    }

    public boolean isWon() {
        return opened == puzzle.cheese();
    }

    public int cheeseEaten() {
        return Long.bitCount(opened);
    }

    int stepsOf(Grade grade) {
        return steps.getOrDefault(grade, 0);
    }

    /** Returns the hardest grade that it needed. */
    public Grade grade() {
        return steps.keySet().stream().max(Grade::compareTo).orElse(Grade.EASY);
    }

    private boolean deduce(Grade hardest) {
        List<Clue> clues = puzzle.clues(opened, cheese, traps);
        long known = cheese | traps;
        for (Grade grade : Grade.values()) {
            if (grade.compareTo(hardest) > 0 || clues.isEmpty()) {
                return false;
            }
            if (grade == Grade.FIENDISH) {
                learn(Inference.of(clues));
            } else {
                List<Clue> free = totalIsFree ? clues.subList(clues.size() - 1, clues.size()) : List.of();
                for (int size = grade.minClues; size <= grade.maxClues; size++) {
                    Inference.fromGroups(clues, size, free, this::learn);
                }
            }
            if ((cheese | traps) != known) {
                steps.merge(grade, 1, Integer::sum);
                return true;
            }
        }
        return false;
    }

    private void learn(Inference inference) {
        cheese |= inference.cheese();
        traps |= inference.traps();
    }
}
