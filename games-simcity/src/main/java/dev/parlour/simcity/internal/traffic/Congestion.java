package dev.parlour.simcity.internal.traffic;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** How busy and how jammed each lot has lately been, from 0 to 255: exponential moving averages of regular samples. */
public final class Congestion {
    public static final int FULL = 255;

    private static final int PER_VEHICLE = 16;
    private static final int PER_QUEUED_VEHICLE = 32;

    private final byte[] busy;
    private final byte[] jam;

    Congestion(Grid grid) {
        busy = new byte[grid.size()];
        jam = new byte[grid.size()];
    }

    /** Returns about 128 for each vehicle that is usually on a lot. */
    public int busy(int lot) {
        return busy[lot] & FULL;
    }

    /** Returns {@link #FULL} for a lot where a vehicle always waits. */
    public int jam(int lot) {
        return jam[lot] & FULL;
    }

    void forget(int lot) {
        busy[lot] = 0;
        jam[lot] = 0;
    }

    void sample(int[] roads, Fleet fleet) {
        for (int lot : roads) {
            busy[lot] = (byte) (((busy[lot] & FULL) * 7) >> 3);
            jam[lot] = (byte) (((jam[lot] & FULL) * 7) >> 3);
        }
        for (int vehicle = 0; vehicle < fleet.size(); vehicle++) {
            int lot = Lanes.lot(fleet.place[vehicle]);
            busy[lot] = (byte) Math.min(FULL, busy(lot) + PER_VEHICLE);
            if (fleet.waited[vehicle] > 0) {
                jam[lot] = (byte) Math.min(FULL, jam(lot) + PER_QUEUED_VEHICLE);
            }
        }
    }

    void write(DataOutput out) throws IOException {
        out.write(busy);
        out.write(jam);
    }

    void read(DataInput in) throws IOException {
        in.readFully(busy);
        in.readFully(jam);
    }
}
