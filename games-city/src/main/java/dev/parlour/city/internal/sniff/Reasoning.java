package dev.parlour.city.internal.sniff;

import static dev.parlour.city.internal.sniff.Phrases.count;

import dev.parlour.city.internal.level.Square;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Deduces closed boxes from the visible numbers, the easiest first, and records the proof of each for hints and for
 * explaining a loss. A flag is never treated as a fact. It only lets an explanation skip the proof of a trap that the
 * player has already found.
 */
final class Reasoning {
    private static final int MAX_NAMED = 4;

    /**
     * The proof that some boxes are all traps, or all cheese.
     *
     * @param restsOn the closed boxes that must be deduced first
     * @param sentences the text of a proof from several clues; empty for one clue, whose text depends on which boxes
     *     are needed
     */
    private record Reason(int order, List<Clue> clues, List<Integer> restsOn, List<String> sentences) {}

    private final Puzzle puzzle;
    private final Knowledge known;
    private final Predicate<Square> isFlagged;
    private final Map<Integer, Reason> reasons = new LinkedHashMap<>();

    Reasoning(Puzzle puzzle, Predicate<Square> isOpened, Predicate<Square> isFlagged) {
        this.puzzle = puzzle;
        this.known = new Knowledge(puzzle, isOpened);
        this.isFlagged = isFlagged;
    }

    /** Returns the steps to the reachable safe box that is easiest to prove, or none if the player must guess. */
    List<Deduction> stepsToSafety() {
        Predicate<Integer> isSafe = box -> !puzzle.isTrap(box) && known.isInReach(box);
        while (reasons.keySet().stream().noneMatch(isSafe)) {
            if (!advance()) {
                return List.of();
            }
        }
        int easiest = reasons.keySet().stream()
                .filter(isSafe)
                .min(Comparator.comparingInt(box -> length(stepsTo(List.of(box)))))
                .orElseThrow();
        return stepsTo(reasons.keySet().stream()
                .filter(isSafe.and(box -> reason(box).order() == reason(easiest).order()))
                .limit(MAX_NAMED)
                .toList());
    }

    /** Returns the steps that prove what a closed box is, or none if the numbers don't. */
    List<Deduction> stepsTo(Square square) {
        int box = puzzle.index(square);
        while (!reasons.containsKey(box)) {
            if (!advance()) {
                return List.of();
            }
        }
        return stepsTo(List.of(box));
    }

    /** Returns whether an unproved box could hold either, as opposed to being too hard to prove. */
    boolean isAmbiguous(Square square) {
        return new Prover(puzzle, known.clues()).isAmbiguous(puzzle.index(square));
    }

    /** Returns the steps that prove some boxes, in dependency order. */
    private List<Deduction> stepsTo(List<Integer> goals) {
        Set<Integer> needed = new HashSet<>(goals);
        for (Deque<Integer> open = new ArrayDeque<>(goals); !open.isEmpty(); ) {
            for (int box : reason(open.remove()).restsOn()) {
                if (!(puzzle.isTrap(box) && isFlagged.test(puzzle.square(box))) && needed.add(box)) {
                    open.add(box);
                }
            }
        }
        Map<Integer, List<Integer>> byOrder = new HashMap<>();
        needed.stream()
                .sorted()
                .forEach(box -> byOrder.computeIfAbsent(reason(box).order(), order -> new ArrayList<>())
                        .add(box));
        return byOrder.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(entry -> deduction(entry.getValue()))
                .toList();
    }

    private Reason reason(int box) {
        return Optional.ofNullable(reasons.get(box)).orElseThrow();
    }

    private Deduction deduction(List<Integer> boxes) {
        Reason reason = reason(boxes.get(0));
        boolean areTraps = puzzle.isTrap(boxes.get(0));
        List<Square> squares = boxes.stream().map(puzzle::square).toList();
        List<String> sentences = reason.sentences().isEmpty()
                ? List.of(
                        Phrases.sentence(bySingleClue(reason, areTraps) + ", so " + Phrases.verdict(squares, areTraps)))
                : reason.sentences();
        return new Deduction(reason.clues(), squares, areTraps, sentences);
    }

    private String bySingleClue(Reason reason, boolean areTraps) {
        Clue clue = reason.clues().get(0);
        if (areTraps) {
            return clue + " has just " + count(clue.number, "box", "boxes") + " left for its "
                    + (clue.number == 1 ? "trap" : "traps");
        } else if (clue.number == 0) {
            return clue + " means that no trap is near";
        } else if (clue.number > MAX_NAMED) {
            return clue + " is met by the " + clue.number + " traps already found";
        }
        return clue + " is met by the " + (clue.number == 1 ? "trap at " : "traps at ")
                + Phrases.list(reason.restsOn().stream().map(puzzle::square).toList());
    }

    /** Deduces the boxes that need the fewest clues, and returns whether there were any. */
    private boolean advance() {
        int before = reasons.size();
        List<Clue> clues = known.clues();
        for (Clue clue : clues) {
            if (clue.isDecisive()) {
                // A number that is met rests only on its traps, and one that needs all its boxes only on its cheese.
                List<Integer> restsOn = workedOut(List.of(clue)).stream()
                        .filter(box -> puzzle.isTrap(box) == (clue.missing == 0))
                        .toList();
                Reason reason = new Reason(reasons.size(), List.of(clue), restsOn, List.of());
                IntStream.of(clue.unknown).forEach(box -> reasons.putIfAbsent(box, reason));
            }
        }
        if (reasons.size() == before) {
            reasonWithSeveral(new Prover(puzzle, clues));
        }
        reasons.keySet().forEach(known::learn);
        return reasons.size() > before;
    }

    private void reasonWithSeveral(Prover prover) {
        for (int size = 2; size <= Prover.LARGEST_GROUP; size++) {
            List<Integer> proved = prover.provedBy(size);
            for (int box : proved) {
                // The order in which groups are found depends on the true layout, so it must not decide.
                reasons.put(
                        box,
                        prover.groupsFor(box, size).stream()
                                .map(group -> argue(group, box))
                                .min(Comparator.comparingInt((Reason one) ->
                                                String.join("", one.sentences()).length())
                                        .thenComparing(one -> one.clues().toString()))
                                .orElseThrow());
            }
            if (!proved.isEmpty()) {
                return;
            }
        }
        prover.provedBy(Prover.ALL_CLUES).forEach(box -> reasons.put(box, argue(prover.neededFor(box), box)));
    }

    private Reason argue(List<Clue> group, int box) {
        return new Reason(
                reasons.size(), group, workedOut(group), new ProofWriter(puzzle).prove(group, box, puzzle.isTrap(box)));
    }

    private List<Integer> workedOut(List<Clue> clues) {
        return clues.stream()
                .flatMapToInt(clue -> clue.isTotal()
                        ? IntStream.of(puzzle.boxes)
                        : IntStream.of(puzzle.near).map(offset -> puzzle.index(clue.at) + offset))
                .filter(known::isWorkedOut)
                .boxed()
                .toList();
    }

    private static int length(List<Deduction> steps) {
        return steps.stream().mapToInt(step -> step.clues().size()).sum();
    }
}
