package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.Puzzle.Clue;
import dev.parlour.city.internal.sniff.Solver.Grade;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The easiest next step, from the numbers on the map alone. A flag is never trusted: it only says which of the traps
 * that can be proved the player has already seen.
 *
 * @param boxes those that the step is about: all cheese, or all traps
 */
public record Hint(Puzzle puzzle, List<Clue> clues, long boxes, boolean areCheese) {

    /** Returns no hint where only a guess is left. */
    static Optional<Hint> find(Puzzle puzzle, Predicate<Square> isOpened, Predicate<Square> isFlagged) {
        long opened = Puzzle.setOf(puzzle.boxes(), isOpened);
        long flagged = Puzzle.setOf(puzzle.boxes(), isFlagged);
        long reachable = puzzle.reachableBoxes(opened);
        long cheese = 0;
        long traps = 0;
        for (List<Inference> found = easiestInferences(puzzle.clues(opened, 0, 0));
                !found.isEmpty();
                found = easiestInferences(puzzle.clues(opened, cheese, traps))) {
            long seen = cheese | traps;
            for (Inference one : found) {
                if ((one.cheese() & reachable) != 0) {
                    return Optional.of(new Hint(puzzle, one.clues(), one.cheese() & reachable, true));
                }
                cheese |= one.cheese();
                traps |= one.traps() & flagged;
            }
            if ((cheese | traps) == seen) {
                return Optional.of(
                        new Hint(puzzle, found.get(0).clues(), found.get(0).traps(), false));
            }
        }
        return Optional.empty();
    }

    /** Returns the squares of the numbers that matter. */
    public List<Square> clueSquares() {
        return clues.stream().filter(clue -> !clue.isTotal()).map(Clue::at).toList();
    }

    private static List<Inference> easiestInferences(List<Clue> clues) {
        List<Inference> found = new ArrayList<>();
        for (int size = 1; size <= Grade.HARD.maxClues && found.isEmpty(); size++) {
            Inference.fromGroups(clues, size, List.of(), found::add);
        }
        return found.isEmpty()
                ? Optional.of(Inference.of(clues)).filter(Inference::provesAnything).stream()
                        .toList()
                : found;
    }
}
