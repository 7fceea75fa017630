package dev.parlour.simcity.internal.town;

import java.util.Locale;

/** What a scenario's goal can be about. */
public enum Metric {
    POPULATION("Population", ""),
    MONEY("Money", ""),
    /** The truckloads that have left by air since the town began. */
    FREIGHT("Flown out", ""),
    /** The share of the trips that people wanted to make yesterday that ended within the town's patience. */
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
            case ONTIME -> Math.max(0, town.stats.onTime());
            case POLLUTION -> town.stats.pollution();
        };
    }

    public boolean meets(Town town, long target) {
        return isMeasured(town) && (this == POLLUTION ? of(town) <= target : of(town) >= target);
    }

    /** Returns whether the last whole day met a goal. People count for as much of it as their homes stood. */
    boolean heldYesterday(Town town, long target) {
        return this == POPULATION ? town.stats.latestPopulation() >= target : meets(town, target);
    }

    /** Returns false if there were no trips to be on time, or no people to breathe the air. */
    public boolean isMeasured(Town town) {
        return switch (this) {
            case POPULATION, MONEY, FREIGHT -> true;
            case ONTIME -> town.stats.onTime() != DailyStats.NO_TRIPS;
            case POLLUTION -> town.stats.latestPopulation() > 0;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
