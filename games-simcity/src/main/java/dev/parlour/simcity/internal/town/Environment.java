package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Grid;
import java.util.BitSet;

/** The pollution and the land value of every lot, each from 0 to 100, as means over the day that is going on. */
public final class Environment {
    private static final int SMOKE = 8;
    private static final int SMOKE_PER_LEVEL = 5;
    private static final int SMOKE_REACH = 9;
    private static final int AIRPORT_SMOKE = 30;
    private static final int BUSY_PER_FUME = 40;
    private static final int PARK_CLEANS = 8;
    private static final int PARK_AMENITY = 12;
    private static final int PARK_REACH = 5;
    private static final int SHOP_AMENITY = 8;
    private static final int SHOP_REACH = 7;
    private static final int MAX_AMENITY = 45;
    private static final int BARE_VALUE = 42;
    private static final int VALUE_PER_TAX = 3;

    private final Grid grid;
    private final WaterView waterView;
    private final int[] smoke;
    private final int[] amenity;
    private final int taxBurden;

    // The state of the town that this was computed from.
    private final long time;
    private final int edits;
    private final int tax;

    Environment(Town town) {
        time = town.traffic.now();
        edits = town.land.edits();
        tax = town.treasury.tax();
        grid = town.land.grid;
        waterView = town.land.waterView;
        smoke = new int[grid.size()];
        amenity = new int[grid.size()];
        taxBurden = (int) Math.ceil(VALUE_PER_TAX * (town.dayLog.recentTax() - Treasury.USUAL_TAX));
        for (Facility one : town.dayLog.facilities()) {
            if (one.use == LandUse.FACTORY && one.level > 0) {
                spread(smoke, one.column, one.row, one.forToday(SMOKE + SMOKE_PER_LEVEL * one.level), SMOKE_REACH);
            } else if (one.use == LandUse.AIRPORT) {
                spread(
                        smoke,
                        one.column + one.use.columns() / 2,
                        one.row + 1,
                        one.forToday(AIRPORT_SMOKE),
                        SMOKE_REACH);
            } else if (one.use == LandUse.PARK) {
                spread(smoke, one.column, one.row, -one.forToday(PARK_CLEANS), PARK_REACH);
                spread(amenity, one.column, one.row, one.forToday(PARK_AMENITY), PARK_REACH);
            } else if (one.use == LandUse.SHOP && one.level > 0) {
                spread(amenity, one.column, one.row, one.forToday(SHOP_AMENITY), SHOP_REACH);
            }
        }
        BitSet roads = town.land.roads();
        for (int lot = roads.nextSetBit(0); lot >= 0; lot = roads.nextSetBit(lot + 1)) {
            int fumes = town.traffic.congestion.busy(lot) / BUSY_PER_FUME;
            smoke[lot] += 2 * fumes;
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                smoke[lot + grid.step(direction)] += fumes;
            }
        }
    }

    boolean isCurrent(Town town) {
        return time == town.traffic.now() && edits == town.land.edits() && tax == town.treasury.tax();
    }

    public int pollution(int lot) {
        return percent(smoke[lot]);
    }

    public int value(int lot) {
        return percent(
                BARE_VALUE + Math.min(MAX_AMENITY, amenity[lot]) + waterView.value(lot) - pollution(lot) - taxBurden);
    }

    /** Returns the highest level that a home reaches on a lot. */
    int tallestHome(int lot) {
        return Math.min(LandUse.TOP_LEVEL, 1 + value(lot) / 20);
    }

    /** Adds an amount that fades evenly to nothing at some distance. */
    private void spread(int[] field, int column, int row, int amount, int reach) {
        for (int y = Math.max(0, row - reach + 1); y < Math.min(grid.rows(), row + reach); y++) {
            int across = reach - Math.abs(y - row);
            for (int x = Math.max(0, column - across + 1); x < Math.min(grid.columns(), column + across); x++) {
                field[grid.lot(x, y)] += amount * (across - Math.abs(x - column)) / reach;
            }
        }
    }

    private static int percent(int amount) {
        return Math.max(0, Math.min(100, amount));
    }
}
