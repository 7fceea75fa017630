package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.sniff.RivalSearch.Result;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Finds which boxes some clues prove, and how few of the clues it takes. Every search is bounded by its steps. */
final class Prover {
    static final int ALL_CLUES = Integer.MAX_VALUE;

    /** The most clues for which a smallest group is looked for. No generated city needs more in one step. */
    static final int LARGEST_GROUP = 6;

    private static final int QUICK_STEPS = 60;
    private static final int MOST_STEPS = 200_000;

    private final List<Clue> clues;
    private final int[] boxes;
    private final RivalSearch search;
    private final boolean[] isChosen;
    private final boolean[] isRuledOut;

    /** The boxes for which a quick search with all the clues found no rival. No others can be proved. */
    private final List<Integer> candidates = new ArrayList<>();

    private boolean hasGivenUp;

    /** Takes the clues as {@link Knowledge#clues} gives them. */
    Prover(Puzzle puzzle, List<Clue> clues) {
        this.clues = clues;
        boxes = clues.get(clues.size() - 1).unknown;
        search = new RivalSearch(puzzle, clues);
        isChosen = search.isChosen;
        isRuledOut = new boolean[clues.size()];
        Arrays.fill(isChosen, true);
        boolean[] hasRival = new boolean[boxes.length];
        for (int box = 0; box < boxes.length; box++) {
            if (!hasRival[box] && search.find(box, QUICK_STEPS) == Result.FOUND) {
                search.markChanged(hasRival);
            }
        }
        for (int box = 0; box < boxes.length; box++) {
            if (!hasRival[box]) {
                candidates.add(box);
            }
        }
    }

    /** Returns the boxes that at most so many clues prove. */
    List<Integer> provedBy(int mostClues) {
        return provedBy(mostClues, false);
    }

    /** Returns the boxes that at most so many clues prove, if the total may be added to them free. */
    List<Integer> provedBy(int mostClues, boolean totalIsFree) {
        List<Integer> proved = new ArrayList<>();
        for (int box : candidates) {
            if (mostClues == ALL_CLUES ? isProvedByAll(box) : hasGroup(box, mostClues, totalIsFree)) {
                proved.add(boxes[box]);
            }
        }
        return proved;
    }

    /** Returns every group of so many clues that proves a box which no smaller group proves. */
    List<List<Clue>> groupsFor(int square, int size) {
        List<List<Clue>> groups = new ArrayList<>();
        Arrays.fill(isChosen, false);
        grow(Arrays.binarySearch(boxes, square), size, () -> {
            groups.add(chosen());
            return false;
        });
        return groups;
    }

    /** Returns clues that prove a box which all of them prove, and of which none can be spared. */
    List<Clue> neededFor(int square) {
        int box = Arrays.binarySearch(boxes, square);
        Arrays.fill(isChosen, true);
        for (int clue = clues.size() - 1; clue >= 0; clue--) {
            isChosen[clue] = false;
            isChosen[clue] = search.find(box, MOST_STEPS) != Result.NONE;
        }
        return chosen();
    }

    /** Returns whether a rival was really found, so that the box is not merely too hard to prove. */
    boolean isOpenQuestion(int square) {
        Arrays.fill(isChosen, true);
        return search.find(Arrays.binarySearch(boxes, square), MOST_STEPS) == Result.FOUND;
    }

    /** Returns whether a search with all the clues ran out of steps, so that more may be provable. */
    boolean hasGivenUp() {
        return hasGivenUp;
    }

    private boolean isProvedByAll(int box) {
        Arrays.fill(isChosen, true);
        Result result = search.find(box, MOST_STEPS);
        hasGivenUp |= result == Result.GAVE_UP;
        return result == Result.NONE || (result == Result.GAVE_UP && hasGroup(box, LARGEST_GROUP, false));
    }

    private boolean hasGroup(int box, int size, boolean totalIsFree) {
        Arrays.fill(isChosen, false);
        isChosen[clues.size() - 1] = totalIsFree;
        return grow(box, size, () -> true);
    }

    /**
     * Adds up to {@code room} clues to the chosen ones in each way that proves a box, until {@code isEnough} says so.
     * A group that proves it must have one of the clues that a rival breaks, so only those are tried.
     */
    private boolean grow(int box, int room, BooleanSupplier isEnough) {
        Result result = search.find(box, MOST_STEPS);
        if (result != Result.FOUND || room == 0) {
            return result == Result.NONE && isEnough.getAsBoolean();
        }
        int[] broken = search.brokenClues();
        int tried = 0;
        boolean isDone = false;
        for (int index = 0; index < broken.length && !isDone; index++) {
            int clue = broken[index];
            if (!isRuledOut[clue]) {
                isChosen[clue] = true;
                isDone = grow(box, room - 1, isEnough);
                isChosen[clue] = false;
                isRuledOut[clue] = true;
                broken[tried++] = clue;
            }
        }
        while (tried > 0) {
            isRuledOut[broken[--tried]] = false;
        }
        return isDone;
    }

    private List<Clue> chosen() {
        return IntStream.range(0, clues.size())
                .filter(clue -> isChosen[clue])
                .mapToObj(clues::get)
                .toList();
    }
}
