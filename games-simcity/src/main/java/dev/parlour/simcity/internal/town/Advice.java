package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Congestion;
import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.internal.traffic.Traffic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** What a town lacks, most pressing first. */
public final class Advice {
    private static final int QUEUE = Congestion.FULL / 5;

    private Advice() {}

    /** Returns at least one sentence. */
    public static List<String> of(Town town) {
        List<String> advice = new ArrayList<>();
        firstSteps(town).ifPresent(advice::add);
        Treasury treasury = town.treasury;
        if (treasury.money() < 5 * (treasury.upkeep() - treasury.income())) {
            advice.add("The money is running out. Raise the tax, or bulldoze roads and buildings that earn nothing.");
        }
        needs(town).forEach(need -> advice.add(need.advice + (need == Need.SHORTER_TRIPS ? worstQueue(town) : "")));
        if (services(town) > 0 && town.land.directory().airports().isEmpty()) {
            advice.add("An airport would sell spare goods, and help to pay for the services.");
        }
        return advice.isEmpty() ? List.of("Nothing is lacking. Let time pass, and build where demand shows.") : advice;
    }

    /** Accounts for yesterday's money, and for every trip so far. */
    public static List<String> accounts(Town town) {
        long services = services(town);
        Traffic.TripCounts trips = town.traffic.tripCounts();
        return List.of(
                "Yesterday the tax brought " + town.treasury.income() + ", and upkeep took "
                        + (town.treasury.upkeep() - services) + "."
                        + (services == 0 ? "" : " Services took " + services + "."),
                "Trips: " + trips.started() + " started = " + trips.finished() + " finished + " + trips.underWay()
                        + " under way + " + trips.bulldozed() + " bulldozed + " + trips.cutOff() + " cut off.");
    }

    /** Returns the part of yesterday's costs that was for services. */
    private static long services(Town town) {
        List<Long> population = town.stats.population();
        return town.day() == 1 || population.isEmpty() ? 0 : Rank.serviceCost(population.get(population.size() - 1));
    }

    private static List<Need> needs(Town town) {
        Map<Need, Integer> weights = new EnumMap<>(Need.class);
        Land.Directory directory = town.land.directory();
        directory.homes().forEach(one -> weights.merge(one.need, one.streak < 0 ? 4 : 2, Integer::sum));
        // Missing workers and customers are often only a symptom of what is wrong at home, so they count for less.
        directory.employers().forEach(one -> {
            boolean isSymptom = one.need == Need.WORKERS || one.need == Need.CUSTOMERS;
            weights.merge(one.need, isSymptom ? 1 : one.streak < 0 ? 8 : 4, Integer::sum);
        });
        if (misses(town, Metric.ONTIME)) {
            weights.put(Need.SHORTER_TRIPS, Integer.MAX_VALUE);
        }
        if (misses(town, Metric.POLLUTION)) {
            weights.put(Need.CLEAN_AIR, Integer.MAX_VALUE);
        }
        return weights.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .filter(need -> !need.advice.isEmpty())
                .toList();
    }

    private static boolean misses(Town town, Metric metric) {
        Long target = town.scenario.goals().get(metric);
        return target != null && !metric.meets(town, target);
    }

    private static String worstQueue(Town town) {
        Congestion congestion = town.traffic.congestion;
        Grid grid = town.land.grid;
        // All of a long queue is equally slow, but it is at a junction that something can be done.
        IntUnaryOperator badness =
                lot -> congestion.jam(lot) < QUEUE ? 0 : congestion.jam(lot) * adjoiningRoads(town.land, lot);
        int worst = town.land.roads().stream()
                .reduce(0, (one, other) -> badness.applyAsInt(other) > badness.applyAsInt(one) ? other : one);
        return congestion.jam(worst) < QUEUE
                ? ""
                : " The worst queue is at " + LotArea.single(grid, worst).corner() + ". See: overlay traffic";
    }

    private static int adjoiningRoads(Land land, int lot) {
        return (int) IntStream.range(0, Grid.DIRECTIONS)
                .filter(direction -> land.isRoad(lot + land.grid.step(direction)))
                .count();
    }

    /** A guided town numbers these, and says how each is done. */
    private static Optional<String> firstSteps(Town town) {
        Land.Directory directory = town.land.directory();
        if (town.land.roadLots() == 0) {
            return step(town, 1, "Lay a road.", "Drag with the Road tool, or choose it from the menu.");
        }
        if (directory.homes().size() < (town.scenario.isGuided() ? 4 : 1)) {
            return step(town, 2, "Build homes beside the road.", "Four will do to begin with.");
        }
        if (directory.shops().isEmpty()) {
            return step(town, 3, "Build a shop.", "People drive there to buy goods, and some work there.");
        }
        if (directory.factories().isEmpty()) {
            return step(town, 4, "Build a factory.", "It makes jobs, goods and smoke, so keep it away from the homes.");
        }
        if (town.scenario.isGuided() && town.day() < 3) {
            return step(town, 5, "Let two days pass.", "Run the clock and watch the cars, or choose Pass the day.");
        }
        if (town.scenario.isGuided() && town.land.all().stream().noneMatch(one -> one.use == LandUse.PARK)) {
            String how = "They let homes grow taller. Then build what is in demand.";
            return step(town, 6, "Plant parks near the homes.", how);
        }
        return Optional.empty();
    }

    private static Optional<String> step(Town town, int number, String what, String how) {
        return Optional.of(town.scenario.isGuided() ? "Step " + number + " of 6: " + what + " " + how : what);
    }
}
