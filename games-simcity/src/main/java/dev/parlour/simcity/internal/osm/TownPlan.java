package dev.parlour.simcity.internal.osm;

import dev.parlour.simcity.internal.town.LandUse;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.traffic.Grid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each lot of the town is to be, while a map is being converted. */
final class TownPlan {
    record Building(LandUse use, int level) {}

    final Grid grid;
    final Raster raster;
    final BitSet water = new BitSet();
    final BitSet roads = new BitSet();
    final BitSet avenues = new BitSet();
    final Map<Integer, String> names = new HashMap<>();
    final @Nullable Building[] buildings;

    /** The moves from a lot that some street of the map makes, by lot times four plus direction. */
    private final BitSet driven = new BitSet();

    TownPlan(Grid grid) {
        this.grid = grid;
        this.raster = new Raster(grid);
        this.buildings = new Building[grid.size()];
    }

    IntStream lots() {
        return new LotArea(0, 0, grid.columns() - 1, grid.rows() - 1).on(grid);
    }

    /** Returns the square of lots that reaches so far from one. */
    IntStream around(int lot, int reach) {
        return LotArea.single(grid.column(lot), grid.row(lot))
                .grown(reach)
                .within(grid)
                .on(grid);
    }

    boolean isFree(int lot) {
        return grid.contains(grid.column(lot), grid.row(lot))
                && !roads.get(lot)
                && !water.get(lot)
                && buildings[lot] == null;
    }

    /** Returns whether a lot is free and can front on a street, which no avenue or bridge is. */
    boolean isSite(int lot) {
        return isFree(lot)
                && neighbours(lot).anyMatch(next -> roads.get(next) && !avenues.get(next) && !water.get(next));
    }

    IntStream neighbours(int lot) {
        return IntStream.range(0, Grid.DIRECTIONS).map(direction -> lot + grid.step(direction));
    }

    void build(int lot, LandUse use, int level) {
        buildings[lot] = new Building(use, level);
    }

    int count(LandUse use) {
        return (int) lots().filter(lot -> level(lot, use) > 0).count();
    }

    int levels(IntStream lots, LandUse use) {
        return lots.map(lot -> level(lot, use)).sum();
    }

    /** Returns the level of a lot's building if that has this use, and otherwise 0. */
    int level(int lot, LandUse use) {
        Building building = buildings[lot];
        return building != null && building.use == use ? building.level : 0;
    }

    /** Lets cars drive from a lot to its neighbour. */
    void drive(int from, int to) {
        driven.set(move(from, to));
    }

    boolean isDriven(int from, int to) {
        return driven.get(move(from, to));
    }

    /** Returns whether cars may go from a road to its neighbour, as they may unless a one-way street opposes it. */
    boolean allows(int from, int to) {
        return roads.get(from) && roads.get(to) && (isDriven(from, to) || !isDriven(to, from));
    }

    void removeRoad(int lot) {
        roads.clear(lot);
        avenues.clear(lot);
        names.remove(lot);
        neighbours(lot).forEach(next -> {
            driven.clear(move(lot, next));
            driven.clear(move(next, lot));
        });
    }

    private int move(int from, int to) {
        return from * Grid.DIRECTIONS + (to == from + 1 ? 0 : to == from - 1 ? 2 : to > from ? 1 : 3);
    }

    /**
     * Returns the shortest way over free lots from some lots to a goal, with the goal first and without its start. It is
     * empty if there is none of at most so many steps.
     */
    List<Integer> shortestWay(Collection<Integer> starts, IntPredicate isGoal, int mostSteps) {
        Map<Integer, Integer> cameFrom = new HashMap<>();
        starts.forEach(lot -> cameFrom.put(lot, lot));
        Collection<Integer> frontier = starts;
        for (int step = 0; step < mostSteps; step++) {
            List<Integer> reached = new ArrayList<>();
            for (int lot : frontier) {
                for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                    int next = lot + grid.step(direction);
                    if (cameFrom.putIfAbsent(next, lot) != null) {
                        continue;
                    }
                    if (isGoal.test(next)) {
                        return Stream.iterate(
                                        next, at -> !at.equals(cameFrom.get(at)), at -> cameFrom.getOrDefault(at, at))
                                .toList();
                    }
                    if (isFree(next)) {
                        reached.add(next);
                    }
                }
            }
            frontier = reached;
        }
        return List.of();
    }

    /** Paves a way that starts at a road, and gives it that road's name. */
    void addLane(List<Integer> way) {
        String name = names.get(way.get(0));
        for (int lot : way.subList(1, way.size())) {
            roads.set(lot);
            if (name != null) {
                names.put(lot, name);
            }
        }
    }
}
