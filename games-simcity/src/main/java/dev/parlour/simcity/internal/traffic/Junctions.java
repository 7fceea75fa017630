package dev.parlour.simcity.internal.traffic;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;

/**
 * Makes crossing streams take turns. The first vehicle to come holds a junction for its axis until the turn ends, and
 * the other axis has the next turn if it asked meanwhile. Turns end by the clock, so a queue never holds a junction.
 */
final class Junctions {
    /** Two turns take this long, so each of two crossing lanes passes two thirds of what it could alone. */
    private static final int STEPS_A_ROUND = 3;

    private static final int EAST_WEST = 1 << Lanes.TURN_SHIFT;
    private static final int NORTH_SOUTH = EAST_WEST << 1;
    private static final int ASKED = EAST_WEST << 2;
    private static final int HELD = EAST_WEST | NORTH_SOUTH;

    private final int[] cells;
    private int[] held = new int[64];
    private int count;

    Junctions(Lanes lanes) {
        cells = lanes.cells;
    }

    /** Returns whether a vehicle may drive onto a junction now, and otherwise asks for the next turn. */
    boolean admits(int lot, int direction) {
        int cell = cells[lot];
        int axis = EAST_WEST << (direction & 1);
        if ((cell & HELD) == 0) {
            hold(lot, axis);
        } else if ((cell & axis) == 0) {
            cells[lot] = cell | ASKED;
            return false;
        }
        return true;
    }

    /** Ends the turn, if it is over after this step. */
    void endStep(long now) {
        if (now % STEPS_A_ROUND == 0) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int lot = held[i];
            if ((cells[lot] & ASKED) == 0) {
                cells[lot] &= ~HELD;
            } else {
                cells[lot] ^= HELD | ASKED;
                held[kept++] = lot;
            }
        }
        count = kept;
    }

    private void hold(int lot, int state) {
        if (count == held.length) {
            held = Arrays.copyOf(held, 2 * count);
        }
        held[count++] = lot;
        cells[lot] |= state;
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(count);
        for (int i = 0; i < count; i++) {
            out.writeInt(held[i]);
            out.writeByte(cells[held[i]] >> Lanes.TURN_SHIFT);
        }
    }

    void read(DataInput in, Grid grid) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            hold(grid.checked(in.readInt()), Objects.checkIndex(in.readByte(), 8) << Lanes.TURN_SHIFT);
        }
    }
}
