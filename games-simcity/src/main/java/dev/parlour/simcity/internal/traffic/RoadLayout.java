package dev.parlour.simcity.internal.traffic;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;

/** Which road lots are avenues, and in which directions a one-way street may not be left. */
public final class RoadLayout {
    private final BitSet avenues = new BitSet();

    /** By lot times four plus direction. */
    private final BitSet bans = new BitSet();

    public boolean isAvenue(int lot) {
        return avenues.get(lot);
    }

    /** Returns whether a vehicle may not drive from a lot to its neighbour in this direction. */
    public boolean isBanned(int lot, int direction) {
        return bans.get(lot * Grid.DIRECTIONS + direction);
    }

    public boolean hasOneWayStreets() {
        return !bans.isEmpty();
    }

    void setAvenue(int lot, boolean isAvenue) {
        avenues.set(lot, isAvenue);
    }

    void setBanned(int lot, int direction, boolean isBanned) {
        bans.set(lot * Grid.DIRECTIONS + direction, isBanned);
    }

    public void write(DataOutput out) throws IOException {
        LotSets.write(avenues, out);
        LotSets.write(bans, out);
    }

    public void read(DataInput in, Grid grid) throws IOException {
        avenues.or(LotSets.read(in, grid.size()));
        bans.or(LotSets.read(in, grid.size() * Grid.DIRECTIONS));
    }
}
