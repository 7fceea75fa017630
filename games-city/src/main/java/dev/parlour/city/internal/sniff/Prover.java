package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.sniff.RivalSearch.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Finds which boxes some clues prove, and how few of the clues it takes. Every search is bounded by its steps. */
final class Prover {
    /** What part the number of traps in the city plays in a group of clues. */
    enum Total {
        COUNTED,
        /** It may be added to any group, and is not counted. */
        FREE,
        /** It may join only one other clue. That proves a little less, and is several times as quick. */
        IN_PAIRS_ONLY
    }

    static final int ALL_CLUES = Integer.MAX_VALUE;

    /** The most clues for which a smallest group is looked for. No generated city needs more in one step. */
    static final int LARGEST_GROUP = 6;

    private static final int QUICK_STEPS = 100;
    private static final int MOST_STEPS = 200_000;

    private final List<Clue> clues;
    private final int[] boxes;
    private final RivalSearch search;
    private final BitSet chosen;
    private final BitSet ruledOut = new BitSet();

    /** By box: for each of its rivals found so far, the clues that it breaks. */
    private final List<List<BitSet>> rivals = new ArrayList<>();

    private boolean hasGivenUp;

    /** Takes the clues as {@link Knowledge#clues} gives them. */
    Prover(Puzzle puzzle, List<Clue> clues) {
        this.clues = clues;
        boxes = clues.get(clues.size() - 1).unknown;
        search = new RivalSearch(puzzle, clues);
        chosen = search.chosen;
        for (int box = 0; box < boxes.length; box++) {
            rivals.add(new ArrayList<>());
        }
        // Most boxes have a rival that fits every number on the map, and knowing it saves trying groups of those.
        chosen.set(0, clues.size() - 1);
        for (int box = 0; box < boxes.length; box++) {
            if (rivals.get(box).isEmpty() && search.find(box, QUICK_STEPS) == Result.FOUND) {
                rememberRival();
            }
        }
    }

    /** Returns the boxes that at most so many clues prove. */
    List<Integer> provedBy(int mostClues) {
        return provedBy(mostClues, Total.COUNTED);
    }

    /** Returns the boxes that at most so many clues prove, with the total in this part. */
    List<Integer> provedBy(int mostClues, Total total) {
        List<Integer> proved = new ArrayList<>();
        for (int box = 0; box < boxes.length; box++) {
            if (mostClues == ALL_CLUES ? isProvedByAll(box) : hasGroup(box, mostClues, total)) {
                proved.add(boxes[box]);
            }
        }
        return proved;
    }

    /** Returns every group of so many clues that proves a box which no smaller group proves. */
    List<List<Clue>> groupsFor(int square, int size) {
        List<List<Clue>> groups = new ArrayList<>();
        chosen.clear();
        grow(Arrays.binarySearch(boxes, square), size, () -> {
            groups.add(chosenClues());
            return false;
        });
        return groups;
    }

    /** Returns clues that prove a box which all of them prove, and of which none can be spared. */
    List<Clue> neededFor(int square) {
        int box = Arrays.binarySearch(boxes, square);
        chosen.set(0, clues.size());
        for (int clue = clues.size() - 1; clue >= 0; clue--) {
            chosen.clear(clue);
            chosen.set(clue, search.find(box, MOST_STEPS) != Result.NONE);
        }
        return chosenClues();
    }

    /** Returns whether a rival was really found, so that the box is not merely too hard to prove. */
    boolean isOpenQuestion(int square) {
        chosen.set(0, clues.size());
        return search.find(Arrays.binarySearch(boxes, square), MOST_STEPS) == Result.FOUND;
    }

    /** Returns whether a search with all the clues ran out of steps, so that more may be provable. */
    boolean hasGivenUp() {
        return hasGivenUp;
    }

    private boolean isProvedByAll(int box) {
        if (rivals.get(box).stream().anyMatch(BitSet::isEmpty)) {
            return false;
        }
        chosen.set(0, clues.size());
        Result result = search.find(box, MOST_STEPS);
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
     * Adds up to {@code room} clues to the chosen ones in each way that proves a box, until {@code isEnough} says so.
     * A group that proves it must have one of the clues that a rival breaks, so only those are tried.
     */
    private boolean grow(int box, int room, BooleanSupplier isEnough) {
        BitSet broken = null;
        BitSet apart = new BitSet();
        int needed = 0;
        for (BitSet rival : rivals.get(box)) {
            if (!rival.intersects(chosen)) {
                // Rivals that break no clue in common each need one of their own.
                if (!rival.intersects(apart)) {
                    if (++needed > room) {
                        return false;
                    }
                    apart.or(rival);
                    apart.andNot(ruledOut);
                }
                broken = broken == null || rival.cardinality() < broken.cardinality() ? rival : broken;
            }
        }
        if (broken == null) {
            Result result = search.find(box, MOST_STEPS);
            if (result != Result.FOUND) {
                return result == Result.NONE && isEnough.getAsBoolean();
            }
            broken = rememberRival();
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

    /** Returns the clues that the rival just found breaks. It is a rival for every box that it changes. */
    private BitSet rememberRival() {
        BitSet broken = search.brokenClues();
        for (int changed : search.changedBoxes()) {
            rivals.get(changed).add(broken);
        }
        return broken;
    }

    private List<Clue> chosenClues() {
        return chosen.stream().mapToObj(clues::get).toList();
    }
}
