package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Grid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What each lot is used for. Every list is in the order of the lots, so nothing depends on the order of building. */
public final class Land {

    /** Who takes part in errands. */
    record Directory(
            List<Premises> homes,
            List<Premises> employers,
            List<Premises> shops,
            List<Premises> factories,
            List<Premises> airports) {}

    final Grid grid;
    private final BitSet roads = new BitSet();
    private final @Nullable Premises[] premisesAt;
    private final NavigableMap<Integer, Premises> premises = new TreeMap<>();
    private @Nullable Directory directory;
    private int edits;

    Land(Grid grid) {
        this.grid = grid;
        this.premisesAt = new Premises[grid.size()];
    }

    public Grid grid() {
        return grid;
    }

    public boolean isRoad(int lot) {
        return roads.get(lot);
    }

    public boolean isFree(int lot) {
        return !isRoad(lot) && premisesAt[lot] == null;
    }

    public Optional<Premises> at(int lot) {
        return Optional.ofNullable(premisesAt[lot]);
    }

    public int roadLots() {
        return roads.cardinality();
    }

    /** Returns the least rectangle that holds every road, or all the land while there is none. */
    public Lots streets() {
        if (roads.isEmpty()) {
            return new Lots(0, 0, grid.columns() - 1, grid.rows() - 1);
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
        return new Lots(left, top, right, bottom);
    }

    private Lots lotsOf(Premises one) {
        return Lots.of(one.use, one.column, one.row);
    }

    /** Returns a road lot that shares an edge with a rectangle, or -1. */
    int roadBeside(Lots lots) {
        for (int row = lots.top(); row <= lots.bottom(); row++) {
            for (int column = lots.left(); column <= lots.right(); column++) {
                for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                    int beside = grid.lot(column, row) + grid.step(direction);
                    if (isRoad(beside)) {
                        return beside;
                    }
                }
            }
        }
        return -1;
    }

    /** Returns what a day of its roads and buildings costs. */
    long upkeep() {
        return (long) roadLots() * Use.ROAD.upkeep
                + all().stream().mapToLong(one -> one.use.upkeep).sum();
    }

    BitSet roads() {
        return roads;
    }

    Collection<Premises> all() {
        return premises.values();
    }

    /** Counts the changes, for whatever keeps something that it has worked out from the land. */
    int edits() {
        return edits;
    }

    void setRoad(int lot, boolean isRoad) {
        roads.set(lot, isRoad);
        changed();
    }

    Premises add(Use use, int lot, int itemId) {
        Premises one = new Premises(use, lot, grid.column(lot), grid.row(lot), itemId);
        lotsOf(one).on(grid).forEach(covered -> premisesAt[covered] = one);
        premises.put(lot, one);
        changed();
        return one;
    }

    void remove(Premises one) {
        lotsOf(one).on(grid).forEach(covered -> premisesAt[covered] = null);
        premises.remove(one.lot);
        changed();
    }

    /** Returns the directory, with every door up to date. */
    Directory directory() {
        if (directory == null) {
            List<Premises> all = new ArrayList<>(premises.values());
            all.forEach(one -> one.door = roadBeside(lotsOf(one)));
            directory = new Directory(
                    those(all, one -> one.use == Use.HOME),
                    those(all, one -> one.use.jobsPerLevel > 0),
                    those(all, one -> one.use == Use.SHOP),
                    those(all, one -> one.use == Use.FACTORY),
                    those(all, one -> one.use == Use.AIRPORT));
        }
        return directory;
    }

    private static List<Premises> those(List<Premises> all, Predicate<Premises> wanted) {
        return all.stream().filter(wanted).toList();
    }

    private void changed() {
        directory = null;
        edits++;
    }
}
