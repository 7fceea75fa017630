package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Grid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the buildings that no street serves, and the roads that cars cannot both reach and leave. */
final class RoadCheck {
    /** How many parts of a broken network are compared, to find the main one. */
    private static final int PARTS_TRIED = 6;

    enum Kind {
        NO_ROAD("No road passes the building at %s. Lay a road beside it."),
        NO_FRONTAGE("Only an avenue or bridge passes %s, and nothing can front on those. Lay a road beside it."),
        GAP("The road at %s does not join the rest. Lay a road across the gap."),
        NO_WAY_OUT("One-way streets let no car back out from %s. Make one two-way, or lay a way round."),
        NO_WAY_IN("One-way streets let no car in to %s. Make one two-way, or lay a way round.");

        final String advice;

        Kind(String advice) {
            this.advice = advice;
        }
    }

    /** The faults of one kind, with the lot to start fixing them at, and the buildings that suffer. */
    record Fault(Kind kind, int lot, int buildings) {}

    private enum Way {
        WITH_TRAFFIC,
        AGAINST_TRAFFIC,
        EITHER
    }

    private final Town town;
    private List<Fault> faults = List.of();
    private int checkedEdits = -1;

    RoadCheck(Town town) {
        this.town = town;
    }

    List<Fault> faults() {
        if (checkedEdits != town.land.edits()) {
            checkedEdits = town.land.edits();
            Land.Directory directory = town.land.directory();
            List<Facility> buildings = Stream.concat(directory.homes().stream(), directory.employers().stream())
                    .toList();
            faults = new ArrayList<>();
            checkAccess(buildings.stream().filter(one -> one.accessRoad < 0).toList());
            checkNetwork(buildings.stream()
                    .mapToInt(one -> one.accessRoad)
                    .filter(lot -> lot >= 0)
                    .toArray());
        }
        return faults;
    }

    private void checkAccess(List<Facility> unserved) {
        for (Kind kind : List.of(Kind.NO_ROAD, Kind.NO_FRONTAGE)) {
            List<Facility> found = unserved.stream()
                    .filter(one -> town.land.touchesRoad(one.area()) == (kind == Kind.NO_FRONTAGE))
                    .toList();
            if (!found.isEmpty()) {
                faults.add(new Fault(kind, found.get(0).lot, found.size()));
            }
        }
    }

    private void checkNetwork(int[] accessRoads) {
        BitSet roads = town.land.roads();
        if (roads.isEmpty()) {
            return;
        }
        BitSet main = mainPart(accessRoads);
        BitSet rest = without(roads, main);
        if (rest.isEmpty()) {
            return;
        }
        int centre = main.nextSetBit(0);
        BitSet joined = flood(centre, Way.EITHER);
        BitSet trapped = without(joined, flood(centre, Way.AGAINST_TRAFFIC));
        add(Kind.GAP, without(roads, joined), joined, accessRoads);
        add(Kind.NO_WAY_OUT, trapped, main, accessRoads);
        add(Kind.NO_WAY_IN, without(without(joined, main), trapped), main, accessRoads);
    }

    /** Returns the roads between which cars can drive both ways that serve the most buildings. */
    private BitSet mainPart(int[] accessRoads) {
        BitSet untried = (BitSet) town.land.roads().clone();
        List<BitSet> parts = new ArrayList<>();
        while (parts.size() < PARTS_TRIED && !untried.isEmpty()) {
            int[] left = IntStream.of(accessRoads).filter(untried::get).toArray();
            int from = left.length > 0 ? left[left.length / 2] : untried.nextSetBit(0);
            BitSet part = flood(from, Way.WITH_TRAFFIC);
            part.and(flood(from, Way.AGAINST_TRAFFIC));
            untried.andNot(part);
            parts.add(part);
        }
        return parts.stream()
                .max(Comparator.<BitSet>comparingInt(part -> served(part, accessRoads))
                        .thenComparingInt(BitSet::cardinality))
                .orElseThrow();
    }

    /**
     * Records a fault at the end of the faulty roads that is nearest to the working ones. A stretch that has buildings
     * comes first.
     */
    private void add(Kind kind, BitSet faulty, BitSet sound, int[] accessRoads) {
        if (faulty.isEmpty()) {
            return;
        }
        int start = IntStream.of(accessRoads).filter(faulty::get).findFirst().orElse(faulty.nextSetBit(0));
        BitSet stretch = flood(start, Way.EITHER);
        stretch.and(faulty);
        int lot = nearest(stretch, nearest(sound, nearest(stretch, nearest(sound, start))));
        faults.add(new Fault(kind, lot, served(faulty, accessRoads)));
    }

    private int nearest(BitSet lots, int to) {
        Grid grid = town.land.grid;
        return lots.stream()
                .reduce((one, other) -> grid.distance(other, to) < grid.distance(one, to) ? other : one)
                .orElseThrow();
    }

    private BitSet flood(int from, Way way) {
        Grid grid = town.land.grid;
        BitSet reached = new BitSet(grid.size());
        int[] open = new int[town.land.roadLots()];
        int waiting = 0;
        open[waiting++] = from;
        reached.set(from);
        while (waiting > 0) {
            int lot = open[--waiting];
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                int beside = lot + grid.step(direction);
                if (town.land.isRoad(beside) && !reached.get(beside) && leads(lot, direction, beside, way)) {
                    reached.set(beside);
                    open[waiting++] = beside;
                }
            }
        }
        return reached;
    }

    private boolean leads(int lot, int direction, int beside, Way way) {
        return switch (way) {
            case WITH_TRAFFIC -> !town.traffic.layout.isBanned(lot, direction);
            case AGAINST_TRAFFIC -> !town.traffic.layout.isBanned(beside, Grid.opposite(direction));
            case EITHER -> true;
        };
    }

    private static int served(BitSet roads, int[] accessRoads) {
        return (int) IntStream.of(accessRoads).filter(roads::get).count();
    }

    private static BitSet without(BitSet all, BitSet some) {
        BitSet rest = (BitSet) all.clone();
        rest.andNot(some);
        return rest;
    }
}
