package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Square;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A sniff level in the form that the solver uses. A square is a row-major index into a grid with a margin on every
 * side, so looking at its neighbours needs no bounds check.
 */
public final class Puzzle {
    /** The boxes that are proved to hold cheese. {@code areAll} is false if a proof hit its step limit. */
    public record SafeBoxes(List<Square> boxes, boolean areAll) {}

    /** How many steps away Suzie smells a trap. */
    public static final int CLUE_RADIUS = 2;

    private static final byte MARGIN = 0;
    private static final byte STREET = 1;
    private static final byte CHEESE = 2;
    private static final byte TRAP = 3;

    /** The index offsets of the squares that a number covers, in reading order. */
    final int[] near;

    /** The index offsets of the four adjacent squares. */
    final int[] sides;

    /** In reading order. */
    final int[] boxes;

    /** The squares that show a number from the beginning, Suzie's own first. */
    final int[] givens;

    final int trapCount;

    private final int width;
    private final byte[] ground;

    Puzzle(int rows, int columns, List<Square> cheese, List<Square> traps, List<Square> givenNumbers) {
        width = columns + 2 * CLUE_RADIUS;
        ground = new byte[(rows + 2 * CLUE_RADIUS) * width];
        for (int row = 0; row < rows; row++) {
            int first = index(new Square(row, 0));
            Arrays.fill(ground, first, first + columns, STREET);
        }
        cheese.forEach(box -> ground[index(box)] = CHEESE);
        traps.forEach(box -> ground[index(box)] = TRAP);
        trapCount = traps.size();
        boxes = new int[cheese.size() + trapCount];
        for (int square = 0, count = 0; count < boxes.length; square++) {
            if (isBox(square)) {
                boxes[count++] = square;
            }
        }
        givens = Stream.concat(Stream.of(Square.START), givenNumbers.stream())
                .mapToInt(this::index)
                .toArray();
        sides = new int[] {-width, -1, 1, width};
        near = new int[] {
            -2 * width, -width - 1, -width, -width + 1, -2, -1, 1, 2, width - 1, width, width + 1, 2 * width
        };
    }

    public static Puzzle of(Level level) {
        BitSet traps = level.traps();
        return new Puzzle(
                level.rows(), level.columns(), level.boxedCheese(), level.squares(traps), level.givenNumbers());
    }

    /** Returns the closed boxes that the numbers prove to hold cheese once these are open, in reach or not. */
    public SafeBoxes provedSafe(Predicate<Square> isOpened) {
        Knowledge known = new Knowledge(this, isOpened);
        boolean advances = true;
        while (advances) {
            advances = known.learnFromSingleClues();
        }
        Prover prover = new Prover(this, known.clues());
        prover.provedBy(Prover.ALL_CLUES).forEach(known::learn);
        return new SafeBoxes(
                squares(IntStream.of(boxes).filter(box -> !isTrap(box) && known.isWorkedOut(box))),
                !prover.hasGivenUp());
    }

    /** Returns one more than the highest index. */
    int size() {
        return ground.length;
    }

    int index(Square square) {
        return (square.row() + CLUE_RADIUS) * width + square.column() + CLUE_RADIUS;
    }

    Square square(int index) {
        return new Square(index / width - CLUE_RADIUS, index % width - CLUE_RADIUS);
    }

    List<Square> squares(IntStream indices) {
        return indices.mapToObj(this::square).toList();
    }

    boolean isInside(int square) {
        return ground[square] != MARGIN;
    }

    boolean isBox(int square) {
        return ground[square] >= CHEESE;
    }

    boolean isTrap(int square) {
        return ground[square] == TRAP;
    }

    int cheeseCount() {
        return boxes.length - trapCount;
    }

    /** Returns the number that a square shows, or would show. */
    int number(int square) {
        int traps = 0;
        for (int offset : near) {
            traps += isTrap(square + offset) ? 1 : 0;
        }
        return traps;
    }
}
