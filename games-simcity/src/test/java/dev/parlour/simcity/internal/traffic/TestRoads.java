package dev.parlour.simcity.internal.traffic;

import dev.parlour.core.Dice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Traffic on a small grid, with a record of its roads and of how its trips ended. */
final class TestRoads {
    static final int SIDE = 24;

    record Ended(Trip trip, Traffic.Ending ending, int steps) {}

    record Spot(int lot, int heading) {}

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
        traffic.forEachVehicle((trip, lot, heading) -> spots.put(trip.number(), new Spot(lot, heading)));
        return spots;
    }
}
