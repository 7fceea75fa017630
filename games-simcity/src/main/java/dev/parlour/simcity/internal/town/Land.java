package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.internal.traffic.RoadLayout;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What each lot is used for. Every list is in the order of the lots, so nothing depends on the order of building. */
public final class Land {

    /** The buildings that trips start and end at, by use. */
    record Directory(
            List<Facility> homes,
            List<Facility> employers,
            List<Facility> shops,
            List<Facility> factories,
            List<Facility> airports) {
        private void add(Facility one) {
            if (one.use.jobsPerLevel > 0) {
                employers.add(one);
            }
            switch (one.use) {
                case HOME -> homes.add(one);
                case SHOP -> shops.add(one);
                case FACTORY -> factories.add(one);
                case AIRPORT -> airports.add(one);
                case ROAD, PARK -> {}
            }
        }
    }

    public final Grid grid;
    public final MapLabels labels = new MapLabels(this);
    private final BitSet roads = new BitSet();
    private final BitSet water = new BitSet();
    final WaterView waterView;
    private final RoadLayout layout;
    private final @Nullable Facility[] facilityAt;
    private final NavigableMap<Integer, Facility> facilities = new TreeMap<>();
    private @Nullable Directory directory;
    private @Nullable Census census;
    private int edits;

    Land(Grid grid, RoadLayout layout) {
        this.layout = layout;
        this.grid = grid;
        this.waterView = new WaterView(grid, water);
        this.facilityAt = new Facility[grid.size()];
    }

    public boolean isRoad(int lot) {
        return roads.get(lot);
    }

    /** Returns whether a lot is under water. A road on it is a bridge. */
    public boolean isWater(int lot) {
        return water.get(lot);
    }

    /** Returns whether a lot is dry and empty. */
    public boolean isFree(int lot) {
        return !isRoad(lot) && !isWater(lot) && facilityAt[lot] == null;
    }

    public Optional<Facility> at(int lot) {
        return Optional.ofNullable(facilityAt[lot]);
    }

    /** Returns whether a building or a park of this use covers a lot. */
    boolean has(int lot, LandUse use) {
        Facility one = facilityAt[lot];
        return one != null && one.use == use;
    }

    public int roadLots() {
        return roads.cardinality();
    }

    /** Returns the least rectangle that holds every road, or all the land while there is none. */
    public LotArea roadBounds() {
        if (roads.isEmpty()) {
            return new LotArea(0, 0, grid.columns() - 1, grid.rows() - 1);
        }
        int top = grid.row(roads.nextSetBit(0));
        int bottom = grid.row(roads.length() - 1);
        int left = grid.columns();
        int right = 0;
        for (int row = top; row <= bottom; row++) {
            int first = roads.nextSetBit(grid.lot(0, row));
            left = Math.min(left, grid.column(first));
            right = Math.max(right, grid.column(roads.previousSetBit(grid.lot(grid.columns() - 1, row))));
        }
        return new LotArea(left, top, right, bottom);
    }

    /** Returns a road lot that a rectangle can front on, which no avenue or bridge is; or -1. */
    int roadBeside(LotArea lots) {
        for (int row = lots.top(); row <= lots.bottom(); row++) {
            for (int column = lots.left(); column <= lots.right(); column++) {
                for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                    int beside = grid.lot(column, row) + grid.step(direction);
                    if (isRoad(beside) && !isWater(beside) && !layout.isAvenue(beside)) {
                        return beside;
                    }
                }
            }
        }
        return -1;
    }

    /** Returns whether any road is beside a rectangle, even one that it cannot front on. */
    boolean touchesRoad(LotArea lots) {
        return lots.on(grid)
                .anyMatch(lot ->
                        IntStream.range(0, Grid.DIRECTIONS).anyMatch(direction -> isRoad(lot + grid.step(direction))));
    }

    /** Returns what a day of its roads and buildings costs. */
    long upkeep() {
        return (long) roadLots() * LandUse.ROAD.upkeep
                + all().stream().mapToLong(one -> one.use.upkeep).sum();
    }

    BitSet roads() {
        return roads;
    }

    BitSet water() {
        return water;
    }

    Collection<Facility> all() {
        return facilities.values();
    }

    /** Returns the number of edits so far, which caches use to detect that the land has changed. */
    int edits() {
        return edits;
    }

    void setRoad(int lot, boolean isRoad) {
        roads.set(lot, isRoad);
        if (!isRoad) {
            labels.removeStreet(lot);
        }
        changed();
    }

    Facility add(LandUse use, int lot, int itemId) {
        Facility one = new Facility(use, lot, grid.column(lot), grid.row(lot), itemId);
        one.area().on(grid).forEach(covered -> facilityAt[covered] = one);
        facilities.put(lot, one);
        changed();
        return one;
    }

    void remove(Facility one) {
        one.area().on(grid).forEach(covered -> facilityAt[covered] = null);
        facilities.remove(one.lot);
        changed();
    }

    /** Returns the directory, with every access road up to date. */
    Directory directory() {
        if (directory == null) {
            directory = new Directory(
                    new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            for (Facility one : facilities.values()) {
                one.accessRoad = roadBeside(one.area());
                directory.add(one);
            }
        }
        return directory;
    }

    Census census() {
        if (census == null) {
            census = Census.of(this);
        }
        return census;
    }

    /** Sets a building's level. This does not count as an edit, because only the census depends on it. */
    void setLevel(Facility one, int level) {
        one.level = level;
        census = null;
    }

    void changed() {
        census = null;
        directory = null;
        edits++;
    }
}
