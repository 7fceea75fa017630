package dev.parlour.simcity.internal.traffic;

import java.util.BitSet;

/**
 * The places on the roads, and which are taken. A place holds one vehicle, and its number is a lot times eight, plus
 * {@link #SECOND_LANE} or not, plus a heading. Avenues and one-way streets have the second lane.
 */
final class Lanes {
    static final int SECOND_LANE = 4;
    static final int LOT_SHIFT = 3;

    /** Shifted by a heading, the bits of its two places. */
    static final int BOTH = 0x11;

    // A cell's low byte has a bit for each place that is taken, and the next for each that can be driven into.
    static final int OPEN_SHIFT = 8;
    private static final int TAKEN = 0xFF;

    static final int AVENUE = 1 << 20;
    static final int JUNCTION = 1 << 21;

    /** The bits from here on belong to {@link Junctions}. */
    static final int TURN_SHIFT = 24;

    /** By lot, all that a move needs to know, so that it reads one value. */
    final int[] cells;

    private final Grid grid;

    Lanes(Grid grid) {
        this.grid = grid;
        cells = new int[grid.size()];
    }

    static int place(int lot, int heading) {
        return (lot << LOT_SHIFT) | heading;
    }

    static int lot(int place) {
        return place >> LOT_SHIFT;
    }

    static int heading(int place) {
        return place & 3;
    }

    /** Opens and closes lanes to suit the roads. A vehicle in a lane that closes can still drive out of it. */
    void lay(BitSet roads, RoadLayout layout) {
        for (int lot = 0; lot < cells.length; lot++) {
            cells[lot] &= TAKEN | (-1 << TURN_SHIFT);
        }
        for (int lot = roads.nextSetBit(0); lot >= 0; lot = roads.nextSetBit(lot + 1)) {
            cells[lot] |= shapeOf(lot, roads, layout);
        }
    }

    private int shapeOf(int lot, BitSet roads, RoadLayout layout) {
        boolean isAvenue = layout.isAvenue(lot);
        int shape = isAvenue ? AVENUE : 0;
        int arms = 0;
        for (int heading = 0; heading < Grid.DIRECTIONS; heading++) {
            int behind = lot - grid.step(heading);
            arms += roads.get(behind) ? 1 : 0;
            if (roads.get(behind) && !layout.isBanned(behind, heading)) {
                boolean isWide = isAvenue || layout.isBanned(lot, Grid.opposite(heading));
                shape |= (isWide ? BOTH : 1) << OPEN_SHIFT << heading;
            }
        }
        return arms > 2 ? shape | JUNCTION : shape;
    }

    /** Returns whether the roads allow driving onto a lot in a direction. */
    boolean canEnter(int lot, int direction) {
        return (cells[lot] & (1 << OPEN_SHIFT << direction)) != 0;
    }

    boolean isAvenue(int lot) {
        return (cells[lot] & AVENUE) != 0;
    }

    boolean isTaken(int place) {
        return (cells[lot(place)] & (1 << (place & 7))) != 0;
    }

    /** Takes a free place, or frees a taken one. */
    void flip(int place) {
        cells[place >> LOT_SHIFT] ^= 1 << (place & 7);
    }

    /** Returns whether the first lanes of a lot are empty. */
    boolean isClear(int lot) {
        return (cells[lot] & 0xF) == 0;
    }

    /** Returns a place to pull out into, or -1: in this heading, or else at either side, but never against it. */
    int freePlace(int lot, int heading) {
        for (int turn : new int[] {0, 1, 3}) {
            int place = place(lot, (heading + turn) & 3);
            if (!isTaken(place)) {
                return place;
            }
        }
        return -1;
    }
}
