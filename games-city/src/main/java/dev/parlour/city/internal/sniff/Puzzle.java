package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Direction;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Square;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/** A sniff level as reasoning needs it. A set of boxes is a {@code long}, with one bit for each box. */
public final class Puzzle {
    /**
     * A number, and what is left of it.
     *
     * @param unknown the boxes that it covers and that are not worked out yet
     * @param missing how many of those are traps
     */
    record Clue(Square at, int number, long unknown, int missing) {
        /** Where the number of traps in the whole city stands. It counts as a clue like any other. */
        static final Square EVERYWHERE = new Square(-1, -1);

        boolean isTotal() {
            return at.equals(EVERYWHERE);
        }
    }

    public static final int MAX_BOXES = Long.SIZE;

    /** How many steps away Suzie smells a trap. */
    static final int CLUE_RADIUS = 2;

    private final List<Square> boxes;
    private final long traps;
    private final long all;

    /** By box, and last for the start: the boxes that its clue covers, and those that a walk from it comes to. */
    private final long[] covers;

    private final long[] leadsTo;

    Puzzle(int rows, int columns, List<Square> boxes, long traps) {
        this.boxes = List.copyOf(boxes);
        this.traps = traps;
        this.all = boxes.isEmpty() ? 0 : -1L >>> (Long.SIZE - boxes.size());
        covers = new long[boxes.size() + 1];
        leadsTo = new long[covers.length];
        for (int box = 0; box < boxes.size(); box++) {
            for (int from = 0; from < covers.length; from++) {
                int distance = square(from).distance(boxes.get(box));
                covers[from] |= distance <= CLUE_RADIUS ? 1L << box : 0;
                leadsTo[from] |= distance == 1 ? 1L << box : 0;
            }
        }
        joinByStreets(rows, columns);
    }

    public static boolean isSmallEnough(Level level) {
        return level.boxes().cardinality() <= MAX_BOXES;
    }

    /** Returns the puzzle of a level that {@link #isSmallEnough}. */
    public static Puzzle of(Level level) {
        List<Square> boxes = level.squares(level.boxes());
        BitSet traps = level.traps();
        return new Puzzle(
                level.rows(), level.columns(), boxes, setOf(boxes, box -> traps.get(box.index(level.columns()))));
    }

    /** Returns the closed boxes that the numbers prove to hold cheese once these are open, in reach or not. */
    public List<Square> provedSafe(Predicate<Square> isOpened) {
        return squares(Inference.of(clues(setOf(boxes, isOpened), 0, 0)).cheese());
    }

    static long setOf(List<Square> boxes, Predicate<Square> wanted) {
        long set = 0;
        for (int box = 0; box < boxes.size(); box++) {
            set |= wanted.test(boxes.get(box)) ? 1L << box : 0;
        }
        return set;
    }

    List<Square> boxes() {
        return boxes;
    }

    long cheese() {
        return all & ~traps;
    }

    List<Square> squares(long set) {
        return BitSet.valueOf(new long[] {set}).stream().mapToObj(boxes::get).toList();
    }

    /** Returns the boxes that Suzie can get to once these are open. */
    long reachableBoxes(long opened) {
        long reached = leadsTo[boxes.size()];
        for (long done = 0; (reached & opened) != done; ) {
            int box = Long.numberOfTrailingZeros(reached & opened & ~done);
            done |= 1L << box;
            reached |= leadsTo[box];
        }
        return reached & ~opened;
    }

    /**
     * Returns what a player knows who has opened some boxes and worked others out. This is the only way that the traps
     * get into any reasoning. Clues with nothing left to say are left out, and the number of traps comes last.
     */
    List<Clue> clues(long opened, long knownCheese, long knownTraps) {
        long unknown = all & ~(opened | knownCheese | knownTraps);
        List<Clue> clues = new ArrayList<>();
        for (int from = 0; from < covers.length; from++) {
            boolean showsNumber = from == boxes.size() || ((opened >>> from) & 1) != 0;
            if (showsNumber && (covers[from] & unknown) != 0) {
                clues.add(clue(square(from), covers[from], unknown, knownTraps));
            }
        }
        if (unknown != 0) {
            clues.add(clue(Clue.EVERYWHERE, all, unknown, knownTraps));
        }
        return clues;
    }

    private Clue clue(Square at, long covered, long unknown, long knownTraps) {
        int number = Long.bitCount(covered & traps);
        return new Clue(at, number, covered & unknown, number - Long.bitCount(covered & knownTraps));
    }

    private Square square(int from) {
        return from == boxes.size() ? Square.START : boxes.get(from);
    }

    /** Whatever borders one stretch of street leads to everything else that does. */
    private void joinByStreets(int rows, int columns) {
        BitSet seen = new BitSet();
        byte[] boxAt = new byte[rows * columns];
        for (int box = 0; box < boxes.size(); box++) {
            boxAt[boxes.get(box).index(columns)] = (byte) (box + 1);
            seen.set(boxes.get(box).index(columns));
        }
        Deque<Square> open = new ArrayDeque<>();
        for (int first = 0; first < boxAt.length; first = seen.nextClearBit(first)) {
            long bordering = 0;
            seen.set(first);
            open.add(Square.at(first, columns));
            while (!open.isEmpty()) {
                Square street = open.remove();
                for (Direction direction : Direction.values()) {
                    Square next = street.next(direction);
                    int index = next.isInside(rows, columns) ? next.index(columns) : first;
                    bordering |= boxAt[index] == 0 ? 0 : 1L << (boxAt[index] - 1);
                    if (!seen.get(index)) {
                        seen.set(index);
                        open.add(next);
                    }
                }
            }
            for (int from = 0; from < leadsTo.length; from++) {
                boolean borders = from == boxes.size() ? first == 0 : ((bordering >>> from) & 1) != 0;
                leadsTo[from] |= borders ? bordering : 0;
            }
        }
    }
}
