package dev.parlour.simcity.internal.osm;

import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.traffic.Grid;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Converts a map's water, parks and woods. */
final class TerrainPlanner {
    /** Every lot of park is an item, so a map with more than this has its trees spaced out. */
    private static final int MAX_PARKS = 6000;

    private static final double WIDEST_RIVER = 200;

    private final TownPlan plan;
    private final Raster raster;
    private final Grid grid;
    private final List<Feature> features;

    /** Lots that are known to be dry: those of buildings, and of roads that are neither bridges nor tunnels. */
    private final BitSet settled = new BitSet();

    TerrainPlanner(TownPlan plan, List<Feature> features) {
        this.plan = plan;
        this.raster = plan.raster;
        this.grid = plan.grid;
        this.features = features;
        for (Feature feature : features) {
            Tags tags = feature.tags();
            if (tags.isRoad() && !tags.has("bridge") && !tags.has("tunnel")) {
                along(feature).forEach(settled::set);
            } else if (tags.isBuilding() && raster.lotAt(feature.centre()) >= 0) {
                settled.set(raster.lotAt(feature.centre()));
            }
        }
    }

    void addWater() {
        addSea(tagged(Tags::isCoastline)
                .flatMap(coast -> coast.lines().stream())
                .toList());
        tagged(Tags::isOpenWater).flatMapToInt(this::area).forEach(plan.water::set);
        tagged(Tags::isRiver).forEach(river -> {
            double width = Math.min(WIDEST_RIVER, river.tags().number("width").orElse(0));
            int reach = (int) (width / 2 / LotArea.METRES);
            along(river).flatMap(lot -> plan.around(lot, reach)).forEach(plan.water::set);
        });
        plan.water.andNot(settled);
    }

    /** Fills what is still free of the parks and woods. */
    void addParks(ConversionReport report) {
        BitSet green = new BitSet();
        tagged(Tags::isGreen).flatMapToInt(this::area).filter(plan::isFree).forEach(green::set);
        int spacing = (int) Math.ceil(Math.sqrt((double) green.cardinality() / MAX_PARKS));
        green.stream()
                .filter(lot -> grid.column(lot) % spacing == 0 && grid.row(lot) % spacing == 0)
                .forEach(lot -> plan.build(lot, LandUse.PARK, 1));
        if (spacing > 1) {
            report.count(ConversionReport.Change.TREES_SPACED, green.cardinality() - plan.count(LandUse.PARK));
        }
    }

    /** Returns the lots of an area. Where it has only a part of its outline, it is the less settled side of that. */
    IntStream area(Feature feature) {
        if (feature.isNode()) {
            return IntStream.of(raster.lotAt(feature.centre())).filter(lot -> lot >= 0);
        }
        Outline outline = Outline.of(feature.lines(), raster);
        if (outline.isClosed()) {
            return IntStream.of(raster.inside(outline.lines()));
        }
        BitSet side = raster.beyond(outline.lines());
        BitSet other = otherSide(side);
        return (side.isEmpty() || settledShare(side) <= settledShare(other) ? side : other).stream();
    }

    /** A coastline is drawn with the sea on its right. */
    private void addSea(List<List<Point>> coast) {
        BitSet side = raster.beyond(Outline.of(coast, raster).lines());
        int votes = 0;
        for (List<Point> line : coast) {
            for (int at = 1; at < line.size(); at++) {
                Point from = line.get(at - 1);
                Point to = line.get(at);
                double east = (from.y() - to.y()) / from.distance(to);
                double south = (to.x() - from.x()) / from.distance(to);
                for (int lot : from.equals(to) ? new int[0] : raster.along(from, to)) {
                    Point middle = raster.middle(lot);
                    int right = raster.lotAt(new Point(middle.x() + east, middle.y() + south));
                    votes += right < 0 ? 0 : side.get(right) ? 1 : -1;
                }
            }
        }
        if (!side.isEmpty()) {
            plan.water.or(votes > 0 ? side : otherSide(side));
        }
    }

    private BitSet otherSide(BitSet side) {
        BitSet other = new BitSet();
        plan.lots().filter(lot -> !side.get(lot)).forEach(other::set);
        return other;
    }

    private double settledShare(BitSet side) {
        return (double) side.stream().filter(settled::get).count() / side.cardinality();
    }

    private Stream<Feature> tagged(Predicate<Tags> isWanted) {
        return features.stream().filter(feature -> isWanted.test(feature.tags()));
    }

    private IntStream along(Feature feature) {
        return feature.lines().stream()
                .flatMapToInt(line -> IntStream.range(1, line.size())
                        .flatMap(at -> IntStream.of(raster.along(line.get(at - 1), line.get(at)))));
    }
}
