package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Congestion;
import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.internal.traffic.Traffic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists a town's problems, the most urgent first. Only {@link Census#demand}, which the bars show, may ask for homes,
 * shops or factories. A demand's weight is its percentage, and the other weights use the same scale.
 */
public final class Advice {
    private static final int MAX_TIPS = 3;
    private static final int QUEUE = Congestion.FULL / 5;
    private static final int DAYS_OF_MONEY = 5;
    private static final int NEARLY_ALL_ON_TIME = 95;

    private static final int FIRST_STEP = 1000;
    private static final int NO_MONEY = 400;
    private static final int CUT_OFF = 250;
    private static final int MISSED_GOAL = 200;

    /** A few words of advice, which name the lot that they are about. */
    public record Tip(String text, LotArea place, int weight) {}

    private final Town town;
    private final Land.Directory directory;
    private final Census census;
    private final SitePlanner planner;
    private final List<Tip> tips = new ArrayList<>();

    private Advice(Town town) {
        this.town = town;
        this.directory = town.land.directory();
        this.census = town.census();
        this.planner = new SitePlanner(town);
    }

    /** Returns from one to three tips. */
    public static List<Tip> tips(Town town) {
        return new Advice(town).worst();
    }

    /** Returns the text of each tip. */
    public static List<String> of(Town town) {
        return tips(town).stream().map(Tip::text).toList();
    }

    /** Returns a summary of yesterday's money and of all trips so far. */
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
        return town.day() == 1 ? 0 : Rank.serviceCost(town.stats.latestPopulation());
    }

    private List<Tip> worst() {
        firstStep();
        // A beginner gets one thing to build at a time.
        if (tips.isEmpty()) {
            Stream.of(LandUse.HOME, LandUse.SHOP, LandUse.FACTORY).forEach(this::demand);
        }
        money();
        roads();
        trips();
        surroundings();
        goods();
        if (tips.isEmpty()) {
            add(0, "Nothing is lacking around %s. Let time pass.", planner.centre());
        }
        return tips.stream()
                .sorted(Comparator.comparingInt(Tip::weight).reversed())
                .limit(MAX_TIPS)
                .toList();
    }

    private void demand(LandUse use) {
        if (census.demand(use) == 0) {
            return;
        }
        String wish = switch (use) {
            case HOME -> "People want to move in. Build homes";
            case SHOP -> "People need shops. Build shops";
            default ->
                (census.commutes() > census.jobs() ? "People need work." : "Shops need goods.") + " Build factories";
        };
        Optional<LotArea> site = planner.lot(use);
        add(
                census.demand(use),
                wish + (site.isPresent() ? ", say at %s." : ", on a new road near %s."),
                site.orElseGet(planner::centre));
    }

    private boolean isShortOfMoney() {
        Treasury treasury = town.treasury;
        return treasury.money() < DAYS_OF_MONEY * (treasury.upkeep() - treasury.income());
    }

    private void money() {
        if (!isShortOfMoney()) {
            return;
        }
        Optional<Facility> idle =
                town.land.all().stream().filter(one -> one.level == 0).findFirst();
        String fix;
        if (idle.isPresent()) {
            fix = "Bulldoze empty buildings, such as the one at %s.";
        } else if (town.treasury.tax() < Treasury.HIGHEST_TAX) {
            fix = "Raise the tax on the town around %s.";
        } else {
            fix = "Bulldoze the roads and buildings that the town around %s can spare.";
        }
        add(
                NO_MONEY,
                "The money is running out. " + fix,
                idle.map(Facility::area).orElseGet(planner::centre));
    }

    private void roads() {
        int all = directory.homes().size() + directory.employers().size();
        for (RoadCheck.Fault fault : town.roadCheck.faults()) {
            // Two villages that each have all they need are not urgent to join, and nor is a road with nothing on it.
            boolean hurts = fault.buildings() > 0
                    && (fault.kind() != RoadCheck.Kind.GAP || town.day() == 1 || missedTrips() > 0);
            int percent = 100 * fault.buildings() / Math.max(1, all);
            add(hurts ? CUT_OFF + percent : 1, fault.kind().advice, LotArea.single(town.land.grid, fault.lot()));
        }
    }

    private void trips() {
        long late = 100 - Metric.ONTIME.of(town) - missedTrips();
        int weight = suffering(directory.homes(), Need.SHORTER_TRIPS)
                + (misses(Metric.ONTIME) && late >= missedTrips() ? MISSED_GOAL : 0);
        if (weight > 0 && (misses(Metric.ONTIME) || !Metric.ONTIME.meets(town, NEARLY_ALL_ON_TIME))) {
            worstQueue()
                    .ifPresentOrElse(
                            queue -> add(
                                    weight,
                                    "Trips take too long. The worst queue is at %s. Give cars another way round.",
                                    queue),
                            () -> atWorst(
                                    weight,
                                    "Trips take too long from %s. Shorten the way to work and to the shops.",
                                    any -> true,
                                    home -> home.yesterday.tripSteps / Math.max(1, home.yesterday.trips)));
        }
    }

    /** Returns the percentage of yesterday's trips that had nowhere to go. */
    private int missedTrips() {
        int missed = 0;
        for (Facility home : directory.homes()) {
            missed += home.yesterday.noJob + home.yesterday.noShop;
        }
        int wanted = Math.max(1, census.commutes() + census.visits());
        return Math.min(100, (100 * missed + wanted - 1) / wanted);
    }

    private void surroundings() {
        int air = suffering(directory.homes(), Need.CLEAN_AIR) + (misses(Metric.POLLUTION) ? MISSED_GOAL : 0);
        if (air > 0) {
            atWorst(
                    air,
                    "Homes are choking. Plant parks by %s, or move the smoke away.",
                    home -> home.level > 0,
                    home -> town.environment().pollution(home.lot));
        }
        int value = suffering(directory.homes(), Need.VALUE);
        if (value > 0) {
            boolean mayCutTax = town.treasury.tax() > Treasury.USUAL_TAX && !isShortOfMoney();
            atWorst(
                    value,
                    "Land values hold homes down. Plant parks by %s" + (mayCutTax ? ", or lower the tax." : "."),
                    home -> home.need == Need.VALUE,
                    home -> -town.environment().value(home.lot));
        }
    }

    private void goods() {
        if (census.demand(LandUse.FACTORY) == 0) {
            first(directory.shops(), Need.GOODS)
                    .ifPresent(shop -> add(
                            suffering(directory.shops(), Need.GOODS),
                            "Too few trucks reach the shop at %s. Clear their way, and the workers'.",
                            shop.area()));
        }
        if (directory.airports().isEmpty() && services(town) > 0) {
            add(
                    Math.max(2, suffering(directory.factories(), Need.BUYERS)),
                    "An airport would sell spare goods, and help to pay for the services. Try near %s.",
                    first(directory.factories(), Need.BUYERS)
                            .map(Facility::area)
                            .orElseGet(planner::centre));
        }
    }

    private static Optional<Facility> first(List<Facility> buildings, Need need) {
        return buildings.stream().filter(one -> one.need == need).findFirst();
    }

    /** Weighs a need by the share of some buildings that have it. One that shrinks counts twice one that stalls. */
    private static int suffering(List<Facility> buildings, Need need) {
        int sum = 0;
        for (Facility one : buildings) {
            if (one.need == need) {
                sum += one.streak < 0 ? 150 : 75;
            }
        }
        return sum == 0 ? 0 : Math.max(1, sum / buildings.size());
    }

    private boolean misses(Metric metric) {
        Long target = town.scenario.goals().get(metric);
        return target != null && metric.isMeasured(town) && !metric.meets(town, target);
    }

    private void atWorst(int weight, String text, Predicate<Facility> counts, ToIntFunction<Facility> badness) {
        directory.homes().stream()
                .filter(counts)
                .max(Comparator.comparingInt(badness))
                .ifPresent(home -> add(weight, text, home.area()));
    }

    private Optional<LotArea> worstQueue() {
        Congestion congestion = town.traffic.congestion;
        // All of a long queue is equally slow, but it is at a junction that something can be done.
        IntUnaryOperator badness = lot -> congestion.jam(lot) * adjoiningRoads(lot);
        return town.land.roads().stream()
                .filter(lot -> congestion.jam(lot) >= QUEUE)
                .reduce((one, other) -> badness.applyAsInt(other) > badness.applyAsInt(one) ? other : one)
                .stream()
                .mapToObj(lot -> LotArea.single(town.land.grid, lot))
                .findFirst();
    }

    private int adjoiningRoads(int lot) {
        return (int) IntStream.range(0, Grid.DIRECTIONS)
                .filter(direction -> town.land.isRoad(lot + town.land.grid.step(direction)))
                .count();
    }

    /** Adds the next tutorial step. A town without a tutorial only gets the tip to lay a first road. */
    private void firstStep() {
        if (town.land.roadLots() == 0) {
            step(1, "Lay a road, say from %s.", "Drag with the Road tool, or use the menu.", planner.road());
        } else if (town.scenario.isGuided()) {
            guide();
        }
    }

    private void guide() {
        if (directory.homes().size() < 4) {
            step(2, "Build homes beside the road, say at %s.", "Four will do.", planner.lot(LandUse.HOME));
        } else if (directory.shops().isEmpty()) {
            step(3, "Build a shop, say at %s.", "People buy and work there.", planner.lot(LandUse.SHOP));
        } else if (directory.factories().isEmpty()) {
            step(4, "Build a factory, say at %s.", "It makes jobs, goods and smoke.", planner.lot(LandUse.FACTORY));
        } else if (town.day() < 3) {
            step(
                    5,
                    "Let two days pass, and watch the cars at %s.",
                    "Run the clock, or choose Pass the day.",
                    Optional.empty());
        } else if (town.land.all().stream().noneMatch(one -> one.use == LandUse.PARK)) {
            step(6, "Plant parks near the homes, say at %s.", "They let homes grow taller.", planner.lot(LandUse.PARK));
        }
    }

    private void step(int number, String what, String how, Optional<LotArea> place) {
        String text = town.scenario.isGuided() ? "Step " + number + " of 6: " + what + " " + how : what;
        add(FIRST_STEP, text, place.orElseGet(planner::centre));
    }

    private void add(int weight, String text, LotArea place) {
        tips.add(new Tip(
                text.replace("%s", town.land.labels.address(town.land.grid.lot(place.left(), place.top()))),
                place,
                weight));
    }
}
