package dev.parlour.city.internal.sniff;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Searches for a counterexample: a layout that fits the chosen clues but has the opposite content in one box. If there
 * is none, those clues prove the box. The search flips that box in the true layout, and then flips others, with
 * backtracking, until every chosen clue holds again. So its cost depends on the nearby clues and not on the size of the
 * city.
 *
 * <p>A clue is an index into the list of clues. A box is an index into the boxes of the last clue, which is the trap
 * total and covers them all.
 */
final class CounterexampleSearch {
    /** The outcome of a search. */
    enum Result {
        FOUND,
        NONE,
        GAVE_UP
    }

    /** Limits the recursion depth, to prevent a stack overflow. */
    private static final int MAX_CHANGES = 500;

    /** The clues that a counterexample must fit. */
    final BitSet chosen = new BitSet();

    private final int total;
    private final int[][] boxesOf;

    /** By box: the clues that cover it, but for the total. */
    private final int[][] cluesOf;

    /** By box: the traps that changing it adds, 1 or -1. */
    private final int[] effect;

    /** By clue: how many traps too many it has. */
    private final int[] excess;

    /** By clue: how many of its boxes with cheese, and with traps, may still be changed. */
    private final int[] looseCheese;

    private final int[] looseTraps;

    private final boolean[] isFixed;
    private final int[] fixed;
    private final int[] changed;
    private int fixedCount;
    private int changedCount;
    private int stepsLeft;

    CounterexampleSearch(Puzzle puzzle, List<Clue> clues) {
        total = clues.size() - 1;
        int[] all = clues.get(total).unknown;
        boxesOf = new int[clues.size()][];
        cluesOf = new int[all.length][];
        Arrays.fill(cluesOf, new int[0]);
        for (int clue = 0; clue < total; clue++) {
            boxesOf[clue] = clues.get(clue).unknown.clone();
            for (int index = 0; index < boxesOf[clue].length; index++) {
                int box = Arrays.binarySearch(all, boxesOf[clue][index]);
                boxesOf[clue][index] = box;
                cluesOf[box] = Arrays.copyOf(cluesOf[box], cluesOf[box].length + 1);
                cluesOf[box][cluesOf[box].length - 1] = clue;
            }
        }
        // Boxes that no number covers come first, since changing one of them breaks nothing else.
        boxesOf[total] = new int[all.length];
        effect = new int[all.length];
        for (int box = 0, front = 0, back = all.length; box < all.length; box++) {
            boxesOf[total][cluesOf[box].length == 0 ? front++ : --back] = box;
            effect[box] = puzzle.isTrap(all[box]) ? -1 : 1;
        }
        excess = new int[clues.size()];
        looseCheese = new int[clues.size()];
        looseTraps = new int[clues.size()];
        for (int clue = 0; clue < total; clue++) {
            looseTraps[clue] = clues.get(clue).missing;
            looseCheese[clue] = boxesOf[clue].length - looseTraps[clue];
        }
        isFixed = new boolean[all.length];
        fixed = new int[all.length];
        changed = new int[all.length];
    }

    Result find(int box, int maxSteps) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        while (changedCount > 0) {
            changeBack();
        }
        release(0);
        stepsLeft = maxSteps;
        change(box);
        boolean hasEnded = repair();
        return stepsLeft < 0 ? Result.GAVE_UP : hasEnded ? Result.FOUND : Result.NONE;
    }

    /** Returns the boxes in which the counterexample just found differs from the true layout. */
    int[] changedBoxes() {
        return Arrays.copyOf(changed, changedCount);
    }

    /** Returns the clues that the counterexample just found does not fit. */
    BitSet brokenClues() {
        BitSet broken = new BitSet();
        for (int clue = 0; clue < excess.length; clue++) {
            if (excess[clue] != 0) {
                broken.set(clue);
            }
        }
        return broken;
    }

    /** Returns false if no more flips can satisfy the chosen clues. It branches on the most constrained clue. */
    private boolean repair() {
        if (--stepsLeft < 0 || changedCount > MAX_CHANGES) {
            stepsLeft = -1;
            return true;
        }
        int tightest = total;
        int leastSpare = Integer.MAX_VALUE;
        for (int index = 0; index < changedCount; index++) {
            for (int clue : cluesOf[changed[index]]) {
                int spare = excess[clue] != 0 && chosen.get(clue) ? spare(clue) : Integer.MAX_VALUE;
                if (spare < 0) {
                    return false;
                } else if (spare < leastSpare) {
                    leastSpare = spare;
                    tightest = clue;
                }
            }
        }
        if (tightest == total && (!chosen.get(total) || repairTotalWithFreeBoxes())) {
            return true;
        }
        int fixedBefore = fixedCount;
        for (int box : boxesOf[tightest]) {
            if (helps(box, tightest) && !isFree(box)) {
                change(box);
                if (repair()) {
                    return true;
                }
                // It stays fixed: every counterexample that changes it has been tried.
                changeBack();
            }
        }
        release(fixedBefore);
        return false;
    }

    /** Returns how many more boxes could help a clue than it needs. */
    private int spare(int clue) {
        return excess[clue] > 0 ? looseTraps[clue] - excess[clue] : looseCheese[clue] + excess[clue];
    }

    private boolean repairTotalWithFreeBoxes() {
        int fixedBefore = fixedCount;
        for (int index = 0; index < boxesOf[total].length && excess[total] != 0; index++) {
            int box = boxesOf[total][index];
            if (helps(box, total) && isFree(box)) {
                change(box);
            }
        }
        if (excess[total] == 0) {
            return true;
        }
        for (int count = fixedBefore; count < fixedCount; count++) {
            changeBack();
        }
        release(fixedBefore);
        return false;
    }

    private boolean helps(int box, int clue) {
        return !isFixed[box] && effect[box] * excess[clue] < 0;
    }

    /** Returns whether no chosen number covers a box. */
    private boolean isFree(int box) {
        for (int clue : cluesOf[box]) {
            if (chosen.get(clue)) {
                return false;
            }
        }
        return true;
    }

    private void change(int box) {
        setFixed(box, true);
        fixed[fixedCount++] = box;
        changed[changedCount++] = box;
        addTraps(box, effect[box]);
    }

    private void changeBack() {
        int box = changed[--changedCount];
        addTraps(box, -effect[box]);
    }

    private void addTraps(int box, int traps) {
        excess[total] += traps;
        for (int clue : cluesOf[box]) {
            excess[clue] += traps;
        }
    }

    private void release(int downTo) {
        while (fixedCount > downTo) {
            setFixed(fixed[--fixedCount], false);
        }
    }

    private void setFixed(int box, boolean isNowFixed) {
        isFixed[box] = isNowFixed;
        int[] loose = effect[box] > 0 ? looseCheese : looseTraps;
        for (int clue : cluesOf[box]) {
            loose[clue] += isNowFixed ? -1 : 1;
        }
    }
}
