package dev.parlour.simcity.internal.town;

import java.util.Locale;

/** What a scenario's goal can be about. */
public enum Metric {
    POPULATION("Population", ""),
    MONEY("Money", ""),
    /** The truckloads that have left by air since the town began. */
    FREIGHT("Flown out", ""),
    /** The share of yesterday's cars that arrived within the town's patience. */
    ONTIME("On time", "%"),
    /** Yesterday's pollution where people live. The only one that a goal wants low. */
    POLLUTION("Pollution", "");

    public final String label;
    public final String unit;

    Metric(String label, String unit) {
        this.label = label;
        this.unit = unit;
    }

    public long of(Town town) {
        return switch (this) {
            case POPULATION -> town.census().population();
            case MONEY -> town.treasury.money();
            case FREIGHT -> town.airline.flown();
            case ONTIME -> town.stats.onTime();
            case POLLUTION -> town.stats.pollution();
        };
    }

    public boolean meets(Town town, long target) {
        return this == POLLUTION ? of(town) <= target : of(town) >= target;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
