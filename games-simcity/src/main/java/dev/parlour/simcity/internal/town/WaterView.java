package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Grid;
import java.util.BitSet;

/** What a view of water adds to the value of each lot. Only the nearest water counts, so a brook is as good as a sea. */
final class WaterView {
    /** The most lots from which water is seen. */
    static final int REACH = 4;

    private static final int VALUE_PER_LOT = 5;

    private final Grid grid;
    private final BitSet water;

    WaterView(Grid grid, BitSet water) {
        this.grid = grid;
        this.water = water;
    }

    int value(int lot) {
        int column = grid.column(lot);
        int row = grid.row(lot);
        for (int distance = 0; distance <= REACH && !water.isEmpty(); distance++) {
            for (int down = -distance; down <= distance; down++) {
                int across = distance - Math.abs(down);
                if (isWater(column - across, row + down) || isWater(column + across, row + down)) {
                    return VALUE_PER_LOT * (REACH + 1 - Math.max(1, distance));
                }
            }
        }
        return 0;
    }

    private boolean isWater(int column, int row) {
        return grid.contains(column, row) && water.get(grid.lot(column, row));
    }
}
