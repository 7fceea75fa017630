package dev.parlour.city;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** A sniff level as reasoning needs it. A set of boxes is a {@code long}, with one bit for each box. */
final class Puzzle {
    static final int MOST_BOXES = Long.SIZE;

    /** How many steps away Suzie smells a trap. */
    static final int REACH = 2;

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
                covers[from] |= distance <= REACH ? 1L << box : 0;
                leadsTo[from] |= distance == 1 ? 1L << box : 0;
            }
        }
        joinByStreets(rows, columns);
    }

    static boolean canHold(Level level) {
        return level.boxes().cardinality() <= MOST_BOXES;
    }

    /** Returns the puzzle of a level that it {@link #canHold}. */
    static Puzzle of(Level level) {
        List<Square> boxes = level.boxes().stream()
                .mapToObj(index -> Square.at(index, level.columns()))
                .toList();
        BitSet trapSquares = level.traps();
        long traps = 0;
        for (int box = 0; box < boxes.size(); box++) {
            traps |= trapSquares.get(boxes.get(box).index(level.columns())) ? 1L << box : 0;
        }
        return new Puzzle(level.rows(), level.columns(), boxes, traps);
    }

    List<Square> boxes() {
        return boxes;
    }

    long cheese() {
        return all & ~traps;
    }

    List<Square> squares(long set) {
        List<Square> squares = new ArrayList<>();
        for (long rest = set; rest != 0; rest &= rest - 1) {
            squares.add(boxes.get(Long.numberOfTrailingZeros(rest)));
        }
        return squares;
    }

    /** Returns the boxes that Suzie can get to once these are open. */
    long withinReach(long opened) {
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
            boolean isSmelt = from == boxes.size() || ((opened >>> from) & 1) != 0;
            if (isSmelt && (covers[from] & unknown) != 0) {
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
