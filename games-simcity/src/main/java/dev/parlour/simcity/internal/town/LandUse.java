package dev.parlour.simcity.internal.town;

import java.util.Locale;

/** What a lot is used for, with its first price and its upkeep for a day. The airport's are for all of its lots. */
public enum LandUse {
    ROAD(10, 1, 0),
    HOME(100, 1, 0),
    SHOP(150, 2, 2),
    FACTORY(300, 3, 4),
    PARK(60, 0, 0),
    AIRPORT(2500, 40, 8);

    public static final int TOP_LEVEL = 5;

    public final int price;
    final int upkeep;
    final int jobsPerLevel;

    LandUse(int price, int upkeep, int jobsPerLevel) {
        this.price = price;
        this.upkeep = upkeep;
        this.jobsPerLevel = jobsPerLevel;
    }

    /** Returns whether it has a level that rises and falls. */
    public boolean grows() {
        return this == HOME || this == SHOP || this == FACTORY;
    }

    public int columns() {
        return this == AIRPORT ? 8 : 1;
    }

    public int rows() {
        return this == AIRPORT ? 3 : 1;
    }

    /** Returns the metres that it rises at a level. */
    int height(int level) {
        return switch (this) {
            case HOME -> level <= 2 ? 4 + 2 * level : 7 * level - 7;
            case SHOP -> 3 + 3 * level;
            case FACTORY -> 7 + 3 * level;
            case PARK -> 9;
            case ROAD, AIRPORT -> 1;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
