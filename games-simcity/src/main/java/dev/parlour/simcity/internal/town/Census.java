package dev.parlour.simcity.internal.town;

import java.util.List;
import java.util.function.ToIntFunction;

/** What a town's buildings could do in a day if all went well, in trips, and the demand that follows. */
public record Census(int commutes, int visits, int jobs, int customerCapacity, int factoryJobs) {

    public static final Census NONE = new Census(0, 0, 0, 0, 0);

    static Census of(Land land) {
        Census census = NONE;
        for (Facility one : land.all()) {
            census = census.plus(of(one));
        }
        return census;
    }

    /** Counts one building that is only planned. */
    public static Census of(LandUse use, int level) {
        Facility one = new Facility(use, 0, 0, 0, 0);
        one.level = level;
        return of(one);
    }

    private static Census of(Facility one) {
        return new Census(
                one.commutes(),
                one.visits(),
                one.jobs(),
                one.customerCapacity(),
                one.use == LandUse.FACTORY ? one.jobs() : 0);
    }

    public Census plus(Census other) {
        return new Census(
                commutes + other.commutes,
                visits + other.visits,
                jobs + other.jobs,
                customerCapacity + other.customerCapacity,
                factoryJobs + other.factoryJobs);
    }

    /** Counts each building by the share of the day that it stands for. */
    static Census overDay(List<Facility> all) {
        return new Census(
                sum(all, Facility::commutes),
                sum(all, Facility::visits),
                sum(all, Facility::jobs),
                sum(all, Facility::customerCapacity),
                sum(all, one -> one.use == LandUse.FACTORY ? one.jobs() : 0));
    }

    private static int sum(List<Facility> all, ToIntFunction<Facility> amount) {
        return (int) Math.round(all.stream()
                .mapToDouble(one -> amount.applyAsInt(one) * one.share())
                .sum());
    }

    public int population() {
        return commutes * Facility.PEOPLE_PER_LEVEL;
    }

    /** Returns how many more levels of a use the town could fill; 0 or less if it has enough. */
    public int wanted(LandUse use) {
        int workForGoods = visits * TripDispatcher.WORK_PER_TRUCK * 5 / 4 / TripDispatcher.GOODS_PER_TRUCK;
        return switch (use) {
            case HOME -> jobs + 1 + commutes / 20 - commutes;
            case SHOP -> divideUp(visits * 9 / 8 - customerCapacity, Facility.VISITS_PER_LEVEL);
            case FACTORY -> divideUp(Math.max(commutes - jobs, workForGoods - factoryJobs), use.jobsPerLevel);
            case ROAD, PARK, AIRPORT -> 0;
        };
    }

    /** Returns the demand from 0 to 100, where 100 is a quarter more than there is. */
    public int demand(LandUse use) {
        int present = switch (use) {
            case SHOP -> customerCapacity / Facility.VISITS_PER_LEVEL;
            case FACTORY -> factoryJobs / use.jobsPerLevel;
            default -> commutes;
        };
        return Math.max(0, Math.min(100, 400 * wanted(use) / Math.max(4, present)));
    }

    private static int divideUp(int amount, int by) {
        return Math.floorDiv(amount + by - 1, by);
    }
}
