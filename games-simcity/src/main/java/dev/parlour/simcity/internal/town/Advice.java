package dev.parlour.simcity.internal.town;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a town lacks, most pressing first. */
public final class Advice {
    private Advice() {}

    /** Returns at least one sentence. */
    public static List<String> of(Town town) {
        List<String> advice = new ArrayList<>();
        firstSteps(town).ifPresent(advice::add);
        Treasury treasury = town.treasury;
        if (treasury.money() < 5 * (treasury.upkeep() - treasury.income())) {
            advice.add("The money is running out. Raise the tax, or bulldoze roads and buildings that earn nothing.");
        }
        Map<Need, Integer> counts = new EnumMap<>(Need.class);
        Land.Directory directory = town.land.directory();
        directory.homes().forEach(one -> counts.merge(one.need, one.mood < 0 ? 2 : 1, Integer::sum));
        directory.employers().forEach(one -> counts.merge(one.need, one.mood < 0 ? 4 : 2, Integer::sum));
        counts.entrySet().stream()
                .filter(count -> !count.getKey().advice.isEmpty())
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .forEach(count -> advice.add(count.getKey().advice));
        return advice.isEmpty() ? List.of("Nothing is lacking. Let time pass, and build where demand shows.") : advice;
    }

    /** A guided town numbers these, and says how each is done. */
    private static Optional<String> firstSteps(Town town) {
        Land.Directory directory = town.land.directory();
        if (town.land.roadLots() == 0) {
            return step(town, 1, "Lay a road.", "Drag with the Road tool, or choose it from the menu.");
        }
        if (directory.homes().size() < (town.charter.isGuided() ? 4 : 1)) {
            return step(town, 2, "Build homes beside the road.", "Four will do to begin with.");
        }
        if (directory.shops().isEmpty()) {
            return step(town, 3, "Build a shop.", "People drive there to buy goods, and some work there.");
        }
        if (directory.factories().isEmpty()) {
            return step(town, 4, "Build a factory.", "It makes jobs, goods and smoke, so keep it away from the homes.");
        }
        if (town.charter.isGuided() && town.day() < 3) {
            return step(town, 5, "Let two days pass.", "Run the clock and watch the cars, or choose Pass the day.");
        }
        if (town.charter.isGuided() && town.land.all().stream().noneMatch(one -> one.use == Use.PARK)) {
            return step(
                    town,
                    6,
                    "Plant parks near the homes.",
                    "They let homes grow taller. Then build what is in demand.");
        }
        return Optional.empty();
    }

    private static Optional<String> step(Town town, int number, String what, String how) {
        return Optional.of(town.charter.isGuided() ? "Step " + number + " of 6: " + what + " " + how : what);
    }
}
