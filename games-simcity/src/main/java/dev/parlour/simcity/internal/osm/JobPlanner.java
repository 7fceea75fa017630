package dev.parlour.simcity.internal.osm;

import dev.parlour.simcity.internal.town.Census;
import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Adds the shops and factories that a town's homes lack, in the districts that have less than their share. */
final class JobPlanner {
    private static final int DISTRICT = 20;
    private static final double SHARE_OF_DEMAND = 0.55;

    /** Many small workplaces spread the traffic better than a few tall ones. */
    private static final int LEVEL = 2;

    private static final int NEXT_DOOR = 2;
    private static final int NEIGHBOURHOOD = 6;

    /** How much more a level to keep away from counts than a level of homes to be near. */
    private static final int AVOIDANCE = 4;

    private final TownPlan plan;
    private final ConversionReport report;
    private final List<int[]> districts = new ArrayList<>();

    JobPlanner(TownPlan plan, ConversionReport report) {
        this.plan = plan;
        this.report = report;
        for (int top = 0; top < plan.grid.rows(); top += DISTRICT) {
            for (int left = 0; left < plan.grid.columns(); left += DISTRICT) {
                districts.add(new LotArea(left, top, left + DISTRICT - 1, top + DISTRICT - 1)
                        .within(plan.grid)
                        .on(plan.grid)
                        .toArray());
            }
        }
    }

    /**
     * Adds a part of what the town's census asks for. All of it would make more jobs than there are workers, and the
     * boom that followed would jam the streets before the mayor has done anything.
     */
    void add() {
        Census census = Arrays.stream(plan.buildings)
                .filter(Objects::nonNull)
                .map(one -> Census.of(one.use(), one.level()))
                .reduce(Census.NONE, Census::plus);
        add(LandUse.SHOP, share(census.wanted(LandUse.SHOP)), ConversionReport.Change.SHOPS);
        add(LandUse.FACTORY, share(census.wanted(LandUse.FACTORY)), ConversionReport.Change.FACTORIES);
    }

    private static int share(int wanted) {
        return (int) Math.ceil(SHARE_OF_DEMAND * wanted);
    }

    private void add(LandUse use, int wanted, ConversionReport.Change change) {
        int homes = plan.levels(plan.lots(), LandUse.HOME);
        if (wanted <= 0 || homes == 0) {
            return;
        }
        double perHome = (double) (plan.levels(plan.lots(), use) + wanted) / homes;
        double[] lacks = districts.stream()
                .mapToDouble(lots -> Math.max(
                        0,
                        perHome * plan.levels(IntStream.of(lots), LandUse.HOME) - plan.levels(IntStream.of(lots), use)))
                .toArray();
        double scale = wanted / Arrays.stream(lacks).sum();
        int level = Math.min(LEVEL, wanted);
        // Starting half a building in debt rounds the total up, and not down.
        double owed = level / 2.0;
        for (int district = 0; district < lacks.length; district++) {
            owed += scale * lacks[district];
            while (lacks[district] > 0 && owed >= level && place(use, level, districts.get(district))) {
                owed -= level;
                report.count(change, 1);
            }
        }
    }

    /** Builds on a free site, or where there is none, in place of a home. */
    private boolean place(LandUse use, int level, int[] district) {
        Optional<Integer> site = best(use, IntStream.of(district).filter(plan::isSite));
        if (site.isEmpty() && plan.levels(IntStream.of(district), LandUse.HOME) > LandUse.TOP_LEVEL) {
            site = best(use, IntStream.of(district).filter(lot -> plan.level(lot, LandUse.HOME) > 0));
            report.count(ConversionReport.Change.REPLACED, 1);
        }
        site.ifPresent(lot -> plan.build(lot, use, level));
        return site.isPresent();
    }

    /** Each goes near many homes and apart from its own kind, and a factory not next door to them. */
    private Optional<Integer> best(LandUse use, IntStream lots) {
        return lots.mapToObj(lot -> {
                    int homes = plan.levels(plan.around(lot, NEIGHBOURHOOD), LandUse.HOME);
                    int alike = plan.levels(plan.around(lot, NEIGHBOURHOOD), use);
                    int smoked = use == LandUse.FACTORY ? plan.levels(plan.around(lot, NEXT_DOOR), LandUse.HOME) : 0;
                    return Map.entry(lot, AVOIDANCE * (alike + smoked) - homes);
                })
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }
}
