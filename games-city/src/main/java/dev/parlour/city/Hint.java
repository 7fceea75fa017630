package dev.parlour.city;

import static java.util.stream.Collectors.joining;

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
record Hint(Puzzle puzzle, List<Clue> clues, long boxes, boolean areCheese) {

    /** Returns no hint where only a guess is left. */
    static Optional<Hint> find(Puzzle puzzle, Predicate<Square> isOpened, Predicate<Square> isFlagged) {
        long opened = those(puzzle, isOpened);
        long flagged = those(puzzle, isFlagged);
        long reachable = puzzle.withinReach(opened);
        long cheese = 0;
        long traps = 0;
        for (List<Inference> found = easiest(puzzle.clues(opened, 0, 0));
                !found.isEmpty();
                found = easiest(puzzle.clues(opened, cheese, traps))) {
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
    List<Square> squares() {
        return clues.stream().filter(clue -> !clue.isTotal()).map(Clue::at).toList();
    }

    String pointer() {
        return "Look at " + names() + (clues.size() > 1 ? " together" : "") + ". Ask again for the reasoning.";
    }

    String explanation() {
        boolean isOne = Long.bitCount(boxes) == 1;
        String verdict = areCheese
                ? (isOne ? " holds cheese." : " hold cheese.")
                : isOne ? " is a trap: flag it." : " are traps: flag them.";
        String because = switch (clues.size()) {
            case 1 -> alone(clues.get(0));
            case 2 ->
                (clues.get(0).unknown() & boxes) != 0
                        ? pair(clues.get(0), clues.get(1))
                        : pair(clues.get(1), clues.get(0));
            default ->
                "no layout with " + (areCheese ? "a trap" : "cheese") + " at " + list(puzzle.squares(boxes), " or ")
                        + " fits " + names() + " at once";
        };
        return Character.toUpperCase(because.charAt(0)) + because.substring(1) + ", so "
                + list(puzzle.squares(boxes), " and ") + verdict;
    }

    private String alone(Clue clue) {
        if (!areCheese) {
            return needs(clue) + ", and has just " + count(Long.bitCount(clue.unknown()), "box", "boxes")
                    + " left for that";
        }
        return name(clue)
                + (clue.number() == 0
                        ? " means that no trap is near"
                        : " is met by the " + count(clue.number(), "trap", "traps") + " already found");
    }

    /** The step is about boxes that only the first clue covers. */
    private String pair(Clue own, Clue other) {
        int shared = Math.min(other.missing(), Long.bitCount(own.unknown() & other.unknown()));
        return areCheese
                ? name(other) + " forces " + count(own.missing(), "trap", "traps")
                        + " into the boxes that it shares with " + name(own) + ", which needs no more"
                : needs(own) + ", and " + name(other) + " allows only " + shared + " in the boxes that they share";
    }

    private static String needs(Clue clue) {
        String more = clue.missing() < clue.number() ? "more " : "";
        return name(clue) + " needs " + count(clue.missing(), more + "trap", more + "traps");
    }

    private String names() {
        return list(clues.stream().map(Hint::name).toList(), " and ");
    }

    private static String name(Clue clue) {
        return clue.isTotal() ? "the city's total of " + clue.number() : "the " + clue.number() + " at " + clue.at();
    }

    private static String count(int number, String one, String several) {
        return number + " " + (number == 1 ? one : several);
    }

    private static String list(List<?> things, String beforeLast) {
        String others = things.subList(0, things.size() - 1).stream()
                .map(Object::toString)
                .collect(joining(", "));
        return (others.isEmpty() ? "" : others + beforeLast) + things.get(things.size() - 1);
    }

    private static List<Inference> easiest(List<Clue> clues) {
        List<Inference> found = new ArrayList<>();
        for (int size = 1; size <= Grade.HARD.mostClues && found.isEmpty(); size++) {
            Inference.fromGroups(clues, size, List.of(), found::add);
        }
        return found.isEmpty()
                ? Optional.of(Inference.of(clues)).filter(Inference::provesAnything).stream()
                        .toList()
                : found;
    }

    private static long those(Puzzle puzzle, Predicate<Square> wanted) {
        long set = 0;
        for (int box = 0; box < puzzle.boxes().size(); box++) {
            set |= wanted.test(puzzle.boxes().get(box)) ? 1L << box : 0;
        }
        return set;
    }
}
