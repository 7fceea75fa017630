package dev.parlour.simcity.internal.town;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A town's rank by population, which sets its prices and service costs. Tax grows in step with the people, so
 * at fixed costs a large town would have more money than it could spend.
 */
public enum Rank {
    HAMLET(0, 1, 0),
    VILLAGE(300, 1, 0),
    TOWN(1000, 2, 5),
    CITY(2500, 4, 8),
    CAPITAL(5000, 6, 13);

    private static final int BILLED_TOGETHER = 10;

    /** The least population. */
    public final int people;

    /** What the usual prices are multiplied by. */
    final int priceFactor;

    /** The daily cost of every ten people beyond that, up to the next rank. */
    private final int rate;

    Rank(int people, int priceFactor, int rate) {
        this.people = people;
        this.priceFactor = priceFactor;
        this.rate = rate;
    }

    static Rank of(long population) {
        return Stream.of(values()).filter(rank -> rank.people <= population).reduce(HAMLET, (lower, higher) -> higher);
    }

    /** Returns the cost of a day's services for so many people. */
    static long serviceCost(long population) {
        long cost = 0;
        for (Rank rank : values()) {
            long top =
                    rank.next().map(next -> Math.min(population, next.people)).orElse(population);
            cost += Math.max(0, top - rank.people) * rank.rate;
        }
        return cost / BILLED_TOGETHER;
    }

    public Optional<Rank> next() {
        return Stream.of(values()).filter(rank -> rank.people > people).findFirst();
    }

    /** Returns the message for a change from another rank to this one, if they differ. */
    public Optional<String> newsSince(Rank before) {
        String prices = " Building costs " + (priceFactor == 1 ? "" : priceFactor + " times ") + "what it first did";
        if (compareTo(before) < 0) {
            return Optional.of("This has long been only a " + this + ", and is ranked as one again." + prices + ".");
        }
        boolean unlocksAvenues = before.compareTo(Roadworks.AVENUE_RANK) < 0 && compareTo(Roadworks.AVENUE_RANK) >= 0;
        String cost = prices + ", and services " + rate + " a day for every " + BILLED_TOGETHER + " newcomers.";
        return Optional.of("With " + people + " people, this is a " + this + " now!"
                        + (unlocksAvenues ? " You may lay avenues." : "") + (rate == 0 ? "" : cost))
                .filter(any -> this != before);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
