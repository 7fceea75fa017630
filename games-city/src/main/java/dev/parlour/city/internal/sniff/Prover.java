package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.sniff.CounterexampleSearch.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Finds which boxes the clues prove, and the fewest clues that each proof needs. Every search has a step limit. */
final class Prover {
    /** How the total number of traps may be used in a group of clues. */
    enum Total {
        COUNTED,
        /** It may be added to any group, and is not counted. */
        FREE,
        /** It may be combined with only one other clue. This proves slightly less, but is several times faster. */
        IN_PAIRS_ONLY
    }

    static final int ALL_CLUES = Integer.MAX_VALUE;

    /** The largest group that is searched for. No step of a generated city needs more clues. */
    static final int LARGEST_GROUP = 6;

    private static final int QUICK_STEPS = 100;
    private static final int MAX_STEPS = 200_000;

    private final List<Clue> clues;
    private final int[] boxes;
    private final CounterexampleSearch search;
    private final BitSet chosen;
    private final BitSet ruledOut = new BitSet();

    /** By box: for each of its counterexamples found so far, the clues that it breaks. */
    private final List<List<BitSet>> counterexamples = new ArrayList<>();

    private boolean hasGivenUp;

    /** Takes the clues as {@link Knowledge#clues} gives them. */
    Prover(Puzzle puzzle, List<Clue> clues) {
        this.clues = clues;
        boxes = clues.get(clues.size() - 1).unknown;
        search = new CounterexampleSearch(puzzle, clues);
        chosen = search.chosen;
        for (int box = 0; box < boxes.length; box++) {
            counterexamples.add(new ArrayList<>());
        }
        // Most boxes have a counterexample that fits every number, and finding it first rules out many groups.
        chosen.set(0, clues.size() - 1);
        for (int box = 0; box < boxes.length; box++) {
            if (counterexamples.get(box).isEmpty() && search.find(box, QUICK_STEPS) == Result.FOUND) {
                rememberCounterexample();
            }
        }
    }

    /** Returns the boxes that at most {@code maxClues} clues prove. */
    List<Integer> provedBy(int maxClues) {
        return provedBy(maxClues, Total.COUNTED);
    }

    /** Returns the boxes that at most {@code maxClues} clues prove, using the trap total as specified. */
    List<Integer> provedBy(int maxClues, Total total) {
        List<Integer> proved = new ArrayList<>();
        for (int box = 0; box < boxes.length; box++) {
            if (maxClues == ALL_CLUES ? isProvedByAll(box) : hasGroup(box, maxClues, total)) {
                proved.add(boxes[box]);
            }
        }
        return proved;
    }

    /** Returns every group of {@code size} clues that proves a box. No smaller group may prove it. */
    List<List<Clue>> groupsFor(int square, int size) {
        List<List<Clue>> groups = new ArrayList<>();
        chosen.clear();
        grow(Arrays.binarySearch(boxes, square), size, () -> {
            groups.add(chosenClues());
            return false;
        });
        return groups;
    }

    /** Returns a minimal set of clues that proves a box. All the clues together must prove it. */
    List<Clue> neededFor(int square) {
        int box = Arrays.binarySearch(boxes, square);
        chosen.set(0, clues.size());
        for (int clue = clues.size() - 1; clue >= 0; clue--) {
            chosen.clear(clue);
            chosen.set(clue, search.find(box, MAX_STEPS) != Result.NONE);
        }
        return chosenClues();
    }

    /** Returns whether a counterexample fits all the clues, as opposed to the search hitting its step limit. */
    boolean isAmbiguous(int square) {
        chosen.set(0, clues.size());
        return search.find(Arrays.binarySearch(boxes, square), MAX_STEPS) == Result.FOUND;
    }

    /** Returns whether a search with all the clues ran out of steps, so that more may be provable. */
    boolean hasGivenUp() {
        return hasGivenUp;
    }

    private boolean isProvedByAll(int box) {
        if (counterexamples.get(box).stream().anyMatch(BitSet::isEmpty)) {
            return false;
        }
        chosen.set(0, clues.size());
        Result result = search.find(box, MAX_STEPS);
        hasGivenUp |= result == Result.GAVE_UP;
        return result == Result.NONE || (result == Result.GAVE_UP && hasGroup(box, LARGEST_GROUP, Total.COUNTED));
    }

    private boolean hasGroup(int box, int size, Total total) {
        chosen.clear();
        chosen.set(clues.size() - 1, total == Total.FREE);
        ruledOut.set(clues.size() - 1, total == Total.IN_PAIRS_ONLY && size > 2);
        boolean hasGroup = grow(box, size, () -> true);
        ruledOut.clear();
        return hasGroup;
    }

    /**
     * Adds up to {@code room} clues to the chosen ones in every way that proves a box, until {@code isEnough} returns
     * true. A group that proves the box must contain a clue that each counterexample breaks, so only those are tried.
     */
    private boolean grow(int box, int room, BooleanSupplier isEnough) {
        BitSet broken = null;
        BitSet apart = new BitSet();
        int needed = 0;
        for (BitSet counterexample : counterexamples.get(box)) {
            if (!counterexample.intersects(chosen)) {
                // Counterexamples that break no clue in common each need one of their own.
                if (!counterexample.intersects(apart)) {
                    if (++needed > room) {
                        return false;
                    }
                    apart.or(counterexample);
                    apart.andNot(ruledOut);
                }
                broken =
                        broken == null || counterexample.cardinality() < broken.cardinality() ? counterexample : broken;
            }
        }
        if (broken == null) {
            Result result = search.find(box, MAX_STEPS);
            if (result != Result.FOUND) {
                return result == Result.NONE && isEnough.getAsBoolean();
            }
            broken = rememberCounterexample();
        }
        if (room == 0) {
            return false;
        }
        BitSet toTry = (BitSet) broken.clone();
        toTry.andNot(ruledOut);
        boolean isDone = false;
        for (int clue = toTry.nextSetBit(0); clue >= 0 && !isDone; clue = toTry.nextSetBit(clue + 1)) {
            chosen.set(clue);
            isDone = grow(box, room - 1, isEnough);
            chosen.clear(clue);
            ruledOut.set(clue);
        }
        ruledOut.andNot(toTry);
        return isDone;
    }

    /** Caches the latest counterexample for every box that it changes, and returns the clues that it breaks. */
    private BitSet rememberCounterexample() {
        BitSet broken = search.brokenClues();
        for (int changed : search.changedBoxes()) {
            counterexamples.get(changed).add(broken);
        }
        return broken;
    }

    private List<Clue> chosenClues() {
        return chosen.stream().mapToObj(clues::get).toList();
    }
}
