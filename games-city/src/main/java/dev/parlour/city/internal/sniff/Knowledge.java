package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Square;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;

/** Tracks which boxes are open, which have been deduced, and which Suzie can reach. */
final class Knowledge {
    private final Puzzle puzzle;
    private final boolean[] unknown;
    private final boolean[] opened;
    private final boolean[] inReach;

    /** The numbered squares that may still cover an unknown box. */
    private final int[] numbers;

    /** The closed boxes in reach that are known to hold cheese. */
    private final Deque<Integer> safe = new ArrayDeque<>();

    private final int[] toWalk;
    private int numberCount;
    private int unknownBoxes;
    private int unknownTraps;
    private int cheeseEaten;

    /** Starts with these boxes open. A trap among them counts as closed, so a loss can be seen as it was just before. */
    Knowledge(Puzzle puzzle, Predicate<Square> isOpened) {
        this.puzzle = puzzle;
        unknown = new boolean[puzzle.size()];
        opened = new boolean[puzzle.size()];
        inReach = new boolean[puzzle.size()];
        toWalk = new int[puzzle.size()];
        numbers = Arrays.copyOf(puzzle.givens, puzzle.givens.length + puzzle.cheeseCount());
        numberCount = puzzle.givens.length;
        unknownTraps = puzzle.trapCount;
        for (int box : puzzle.boxes) {
            if (!puzzle.isTrap(box) && isOpened.test(puzzle.square(box))) {
                open(box);
            } else {
                unknown[box] = true;
                unknownBoxes++;
            }
        }
        walkFrom(puzzle.index(Square.START));
    }

    int cheeseEaten() {
        return cheeseEaten;
    }

    boolean isOpened(int box) {
        return opened[box];
    }

    /** Returns whether a square is a closed box whose content is known. */
    boolean isWorkedOut(int square) {
        return puzzle.isBox(square) && !unknown[square] && !opened[square];
    }

    /** Returns whether Suzie can get to a box without opening another. */
    boolean isInReach(int box) {
        return inReach[box];
    }

    /** Notes the content of a box, which must have been proved. */
    void learn(int box) {
        if (unknown[box]) {
            unknown[box] = false;
            unknownBoxes--;
            unknownTraps -= puzzle.isTrap(box) ? 1 : 0;
            if (inReach[box] && !puzzle.isTrap(box)) {
                safe.add(box);
            }
        }
    }

    /** Deduces every box that a single clue decides, and returns whether there were any. */
    boolean learnFromSingleClues() {
        int before = unknownBoxes;
        for (Clue clue : unknownTraps == 0 || unknownTraps == unknownBoxes ? List.of(total()) : numbersLeft()) {
            if (clue.isDecisive()) {
                for (int box : clue.unknown) {
                    learn(box);
                }
            }
        }
        return unknownBoxes < before;
    }

    /** Opens every box that is known to be safe and comes within reach, and returns whether there was one. */
    boolean openSafeBoxes() {
        boolean hasAny = !safe.isEmpty();
        while (!safe.isEmpty()) {
            int box = safe.remove();
            open(box);
            walkFrom(box);
        }
        return hasAny;
    }

    /** Returns the numbers that still cover an unknown box, followed by the trap total. */
    List<Clue> clues() {
        List<Clue> clues = numbersLeft();
        clues.add(total());
        return clues;
    }

    private List<Clue> numbersLeft() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        List<Clue> clues = new ArrayList<>();
        int[] covered = new int[puzzle.near.length];
        for (int index = 0; index < numberCount; index++) {
            int at = numbers[index];
            int count = 0;
            int missing = 0;
            for (int offset : puzzle.near) {
                if (unknown[at + offset]) {
                    covered[count++] = at + offset;
                    missing += puzzle.isTrap(at + offset) ? 1 : 0;
                }
            }
            if (count > 0) {
                numbers[clues.size()] = at;
                clues.add(new Clue(puzzle.square(at), puzzle.number(at), Arrays.copyOf(covered, count), missing));
            }
        }
        numberCount = clues.size();
        return clues;
    }

    private Clue total() {
        int[] covered = new int[unknownBoxes];
        int count = 0;
        for (int box : puzzle.boxes) {
            if (unknown[box]) {
                covered[count++] = box;
            }
        }
        return new Clue(Clue.EVERYWHERE, puzzle.trapCount, covered, unknownTraps);
    }

    private void open(int box) {
        opened[box] = true;
        numbers[numberCount++] = box;
        cheeseEaten++;
    }

    private void walkFrom(int start) {
        inReach[start] = true;
        toWalk[0] = start;
        for (int left = 1; left > 0; ) {
            int from = toWalk[--left];
            for (int side : puzzle.sides) {
                int next = from + side;
                if (puzzle.isInside(next) && !inReach[next]) {
                    inReach[next] = true;
                    if (!puzzle.isBox(next) || opened[next]) {
                        toWalk[left++] = next;
                    } else if (!unknown[next] && !puzzle.isTrap(next)) {
                        safe.add(next);
                    }
                }
            }
        }
    }
}
