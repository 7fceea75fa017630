package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.space.Building;
import dev.parlour.simcity.space.PlacementException;
import dev.parlour.simcity.space.SolidSize;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Evaluates every building in the evening. Two good days in a row add a level, and three bad ones take one. */
final class Growth {
    private static final int GOOD_DAYS = 2;
    static final int BAD_DAYS = 3;
    private static final int BAD_AIR = 25;
    private static final int UNBEARABLE_AIR = 60;

    private record Verdict(Need need, int trend) {
        static final Verdict GROWS = new Verdict(Need.NOTHING, 1);

        static Verdict lacks(Need need, boolean badly) {
            return new Verdict(need, badly ? -1 : 0);
        }
    }

    private final Town town;
    private final Environment environment;

    /** The levels that demand still allows tonight, so that the town does not overshoot it all at once. */
    private final Map<LandUse, Integer> levelsAllowed = new EnumMap<>(LandUse.class);

    Growth(Town town) {
        this.town = town;
        this.environment = town.environment();
        Census census = town.dayLog.census();
        for (LandUse use : LandUse.values()) {
            levelsAllowed.put(use, census.wanted(use));
        }
    }

    void updateAll() {
        List<Facility> all = List.copyOf(town.land.all());
        // A random start keeps one corner of the map from always using up the demand first.
        int first = all.isEmpty() ? 0 : town.dice.nextInt(all.size());
        for (int i = 0; i < all.size(); i++) {
            Facility one = all.get((first + i) % all.size());
            one.today.lost += one.commutesDue + one.visitsDue;
            one.commutesDue = 0;
            one.visitsDue = 0;
            if (one.use.grows() && one.standsFrom == 0) {
                apply(one, judge(one));
            }
            one.yesterday = one.today;
            one.today = new Facility.Day();
        }
    }

    private Verdict judge(Facility one) {
        if (one.accessRoad < 0 && one.today.trips + one.today.workers == 0) {
            return Verdict.lacks(Need.ROAD, true);
        }
        Verdict verdict = one.use == LandUse.HOME ? home(one) : one.level == 0 ? reopening(one) : business(one);
        return verdict.trend() > 0 && one.level == LandUse.TOP_LEVEL ? new Verdict(Need.TOP, 0) : verdict;
    }

    private Verdict home(Facility home) {
        Facility.Day day = home.today;
        int pollution = environment.pollution(home.lot);
        int tallest = environment.tallestHome(home.lot);
        int patience = town.scenario.patience() * day.trips;
        List<Verdict> lacks = new ArrayList<>();
        if (day.noJob > 0) {
            lacks.add(Verdict.lacks(Need.JOBS, 2 * day.noJob >= home.commutes()));
        }
        if (day.noShop > 0) {
            lacks.add(Verdict.lacks(Need.SHOPS, day.noShop >= home.visits() && home.level > 1));
        }
        if (day.lost > 0 || day.tripSteps > patience) {
            lacks.add(Verdict.lacks(Need.SHORTER_TRIPS, day.lost > day.trips || day.tripSteps > 2 * patience));
        }
        if (pollution >= UNBEARABLE_AIR
                || (home.level >= tallest && home.level < LandUse.TOP_LEVEL)
                || home.level > tallest) {
            Need need = pollution >= BAD_AIR ? Need.CLEAN_AIR : Need.VALUE;
            lacks.add(Verdict.lacks(need, pollution >= UNBEARABLE_AIR || home.level > tallest));
        }
        if (home.level < LandUse.TOP_LEVEL && levelsAllowedFor(home) <= 0) {
            lacks.add(Verdict.lacks(Need.NEWCOMERS, false));
        }
        return lacks.stream().min(Comparator.comparingInt(Verdict::trend)).orElse(Verdict.GROWS);
    }

    private Verdict reopening(Facility empty) {
        return levelsAllowedFor(empty) > 0
                ? Verdict.GROWS
                : Verdict.lacks(empty.use == LandUse.SHOP ? Need.CUSTOMERS : Need.WORKERS, false);
    }

    private static Verdict business(Facility one) {
        Facility.Day day = one.today;
        if (one.use == LandUse.SHOP && one.stock == 0) {
            return Verdict.lacks(Need.GOODS, 2 * day.customers < one.customerCapacity());
        }
        if (4 * day.workers < 3 * one.jobs()) {
            return Verdict.lacks(Need.WORKERS, 4 * day.workers <= one.jobs());
        }
        if (one.use == LandUse.SHOP && 4 * day.customers < 3 * one.customerCapacity()) {
            return Verdict.lacks(Need.CUSTOMERS, 4 * day.customers < one.customerCapacity());
        }
        if (one.use == LandUse.FACTORY && one.stock >= 2 * one.jobs()) {
            return Verdict.lacks(Need.BUYERS, day.shipped == 0);
        }
        return Verdict.GROWS;
    }

    private void apply(Facility one, Verdict verdict) {
        one.need = verdict.need();
        one.streak = Integer.signum(one.streak) == verdict.trend() ? one.streak + verdict.trend() : verdict.trend();
        if (one.streak >= GOOD_DAYS || one.streak <= -BAD_DAYS) {
            resize(one, Math.max(0, one.level + verdict.trend()));
        }
    }

    private void resize(Facility one, int level) {
        try {
            if (town.space.items().get(one.itemId) instanceof Building building) {
                building.setSize(new SolidSize(LotArea.METRES, LotArea.METRES, one.use.height(level)));
            }
        } catch (PlacementException planeOverhead) {
            return;
        }
        levelsAllowed.put(one.use, levelsAllowedFor(one) - Math.max(0, level - one.level));
        town.land.setLevel(one, level);
        one.streak = 0;
    }

    private int levelsAllowedFor(Facility one) {
        return levelsAllowed.getOrDefault(one.use, 0);
    }
}
