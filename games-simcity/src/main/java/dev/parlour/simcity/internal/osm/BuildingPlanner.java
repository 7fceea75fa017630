package dev.parlour.simcity.internal.osm;

import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Puts each of a map's buildings on a lot that fronts on a street. One that is a little set back moves up to the
 * street, one further back gets a lane, and a large one takes every fronting lot that it covers.
 */
final class BuildingPlanner {
    private static final int SHORT_MOVE = 2;
    private static final int LONG_MOVE = 5;
    private static final int LONGEST_LANE = 25;

    /** A building of this many lots gets a lane unless a third of them front on a street. */
    private static final int LARGE = 6;

    private record Footprint(int centre, List<Integer> covered, LandUse use, int level) {
        IntStream lots() {
            return covered.stream().mapToInt(lot -> lot);
        }
    }

    private final TownPlan plan;
    private final ConversionReport report;
    private final List<Footprint> footprints = new ArrayList<>();

    BuildingPlanner(TownPlan plan, TerrainPlanner terrain, List<Feature> features, ConversionReport report) {
        this.plan = plan;
        this.report = report;
        Map<Integer, LandUse> hints = hints(terrain, features);
        for (Feature feature : features) {
            if (feature.tags().isBuilding() && !feature.lines().isEmpty()) {
                add(feature, hints);
            }
        }
    }

    /** Returns the use that zones, and businesses that are mapped as points, suggest for their lots. */
    private static Map<Integer, LandUse> hints(TerrainPlanner terrain, List<Feature> features) {
        Map<Integer, LandUse> hints = new HashMap<>();
        for (Feature feature : features) {
            feature.tags().zone().ifPresent(use -> terrain.area(feature).forEach(lot -> hints.putIfAbsent(lot, use)));
            if (feature.isNode() && feature.tags().isBusiness()) {
                terrain.area(feature).forEach(lot -> hints.put(lot, LandUse.SHOP));
            }
        }
        return hints;
    }

    private void add(Feature building, Map<Integer, LandUse> hints) {
        int centre = plan.raster.lotAt(building.centre());
        if (centre < 0) {
            report.count(ConversionReport.Change.OUTSIDE, 1);
            return;
        }
        Outline outline = Outline.of(building.lines(), plan.raster);
        int[] covered = outline.isClosed() ? plan.raster.inside(outline.lines()) : new int[0];
        int[] lots = covered.length == 0 ? new int[] {centre} : covered;
        LandUse use = building.tags()
                .buildingUse()
                .or(() -> IntStream.concat(IntStream.of(centre), IntStream.of(lots))
                        .filter(hints::containsKey)
                        .mapToObj(hints::get)
                        .findFirst())
                .orElse(LandUse.HOME);
        footprints.add(new Footprint(
                centre,
                IntStream.of(lots).boxed().toList(),
                use,
                building.tags().level()));
    }

    /** Lanes come first, while no row of houses blocks them, and the longest first, since those serve others too. */
    void build() {
        footprints.stream()
                .filter(this::needsLane)
                .map(one -> Map.entry(one, lane(one).size()))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList()
                .forEach(one -> {
                    if (needsLane(one)) {
                        addLane(one);
                    }
                });
        List<Footprint> waiting = new ArrayList<>(footprints);
        waiting.removeIf(one -> place(one, one.lots()));
        waiting.removeIf(one -> place(one, plan.around(one.centre, 1)));
        waiting.removeIf(one -> place(one, plan.around(one.centre, SHORT_MOVE)));
        waiting.removeIf(one -> {
            if (plan.around(one.centre, SHORT_MOVE).noneMatch(plan::isSite)) {
                addLane(one);
            }
            return place(one, plan.around(one.centre, LONG_MOVE));
        });
        report.count(ConversionReport.Change.NO_ROOM, waiting.size());
        for (Footprint one : footprints) {
            // Two lots' middles can lie under an ordinary house.
            if (one.covered.size() > 2) {
                one.lots().filter(plan::isSite).forEach(lot -> plan.build(lot, one.use, one.level));
            }
        }
    }

    private boolean needsLane(Footprint one) {
        return one.covered.size() >= LARGE
                ? one.lots().filter(plan::isSite).count() < one.covered.size() / 3
                : plan.around(one.centre, SHORT_MOVE).noneMatch(plan::isSite);
    }

    /** Returns the way from a road to the free lot nearest a building's middle, without that lot. */
    private List<Integer> lane(Footprint one) {
        return nearest(one, plan.around(one.centre, SHORT_MOVE).filter(plan::isFree))
                .map(start -> {
                    List<Integer> way = plan.shortestWay(List.of(start), plan.roads::get, LONGEST_LANE);
                    // Beside an avenue the lot itself becomes the lane, and the building stands next to it.
                    return way.size() == 1 ? List.of(way.get(0), start) : way;
                })
                .orElse(List.of());
    }

    private void addLane(Footprint one) {
        List<Integer> lane = lane(one);
        if (!lane.isEmpty()) {
            plan.addLane(lane);
            report.count(ConversionReport.Change.LANES, (lane.size() - 1) * LotArea.METRES);
        }
    }

    private boolean place(Footprint one, IntStream lots) {
        Optional<Integer> site = nearest(one, lots.filter(plan::isSite));
        site.ifPresent(lot -> plan.build(lot, one.use, one.level));
        return site.isPresent();
    }

    private Optional<Integer> nearest(Footprint one, IntStream lots) {
        return lots.boxed().min(Comparator.comparingInt(lot -> plan.grid.distance(lot, one.centre)));
    }
}
