package dev.parlour.simcity.internal.traffic;

import dev.parlour.core.Dice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Traffic on a small grid, with a record of its roads and of how its trips ended. */
final class TestRoads {
    static final int SIDE = 24;

    record Ended(Trip trip, Traffic.Ending ending, int steps) {}

    record Spot(int lot, int heading, boolean isInSecondLane) {}

    final Grid grid = new Grid(SIDE, SIDE);
    final BitSet roads = new BitSet();
    final List<Ended> ended = new ArrayList<>();
    final Traffic traffic = new Traffic(grid, (trip, ending, steps) -> ended.add(new Ended(trip, ending, steps)));

    static TestRoads random(Dice dice) {
        TestRoads streets = new TestRoads();
        for (int left = 6 + dice.nextInt(30); left > 0; left--) {
            streets.paveAtRandom(dice);
        }
        return streets;
    }

    /** Returns random roads, of which some are avenues and some one-way. */
    static TestRoads mixed(Dice dice) {
        TestRoads streets = random(dice);
        for (int left = 2 + dice.nextInt(12); left > 0; left--) {
            streets.rebuildAtRandom(dice);
        }
        return streets;
    }

    /** Makes a straight piece of road an avenue, one-way or two-way. */
    void rebuildAtRandom(Dice dice) {
        int kind = dice.nextInt(5);
        int lot = anyRoad(dice);
        int direction = dice.nextInt(Grid.DIRECTIONS);
        if (!roads.get(lot + grid.step(direction))) {
            direction = (direction + 1) % Grid.DIRECTIONS;
        }
        for (int left = 1 + dice.nextInt(SIDE); left > 0 && roads.get(lot + grid.step(direction)); left--) {
            if (kind < 2) {
                traffic.makeAvenue(lot);
            } else {
                traffic.setWay(lot, direction, kind == 4);
            }
            lot += grid.step(direction);
        }
    }

    TestRoads avenues() {
        roads.stream().forEach(traffic::makeAvenue);
        return this;
    }

    TestRoads oneWay(int column, int row, int direction, int lots) {
        for (int step = 0; step < lots; step++) {
            traffic.setWay(grid.lot(column, row) + step * grid.step(direction), direction, false);
        }
        return this;
    }

    boolean canDrive(int lot, int direction) {
        return roads.get(lot + grid.step(direction)) && !traffic.layout.isBanned(lot, direction);
    }

    boolean isJunction(int lot) {
        return IntStream.range(0, Grid.DIRECTIONS)
                        .filter(way -> roads.get(lot + grid.step(way)))
                        .count()
                > 2;
    }

    /** Returns the lots that one can drive to, by a search that shares nothing with the router. */
    BitSet reach(int from) {
        BitSet reached = new BitSet();
        List<Integer> open = new ArrayList<>(List.of(from));
        while (!open.isEmpty()) {
            int lot = open.remove(open.size() - 1);
            for (int direction = 0; direction < Grid.DIRECTIONS && !reached.get(lot); direction++) {
                if (canDrive(lot, direction)) {
                    open.add(lot + grid.step(direction));
                }
            }
            reached.set(lot);
        }
        return reached;
    }

    void paveAtRandom(Dice dice) {
        int column = dice.nextInt(SIDE);
        int row = dice.nextInt(SIDE);
        int length = dice.nextInt(SIDE);
        if (dice.nextInt(2) == 0) {
            pave(Math.max(0, column - length), row, Math.min(SIDE - 1, column + length), row);
        } else {
            pave(column, Math.max(0, row - length), column, Math.min(SIDE - 1, row + length));
        }
    }

    TestRoads pave(int left, int top, int right, int bottom) {
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                roads.set(grid.lot(column, row));
                traffic.addRoad(grid.lot(column, row));
            }
        }
        return this;
    }

    void bulldoze(int lot) {
        BitSet demolished = new BitSet();
        demolished.set(lot);
        traffic.removeRoads(demolished);
        roads.clear(lot);
    }

    int anyRoad(Dice dice) {
        int[] lots = roads.stream().toArray();
        return lots[dice.nextInt(lots.length)];
    }

    boolean start(int column, int row, int goalColumn, int goalRow) {
        return start(grid.lot(column, row), grid.lot(goalColumn, goalRow));
    }

    boolean start(int from, int to) {
        return traffic.start(from, to, new Trip.Errand(0, from, to));
    }

    void step(int times) {
        for (int step = 0; step < times; step++) {
            traffic.step();
        }
    }

    /** Returns where each trip is, by its number. */
    Map<Long, Spot> spots() {
        Map<Long, Spot> spots = new HashMap<>();
        traffic.forEachVehicle((trip, lot, heading, lane) -> spots.put(trip.number(), new Spot(lot, heading, lane)));
        return spots;
    }
}
