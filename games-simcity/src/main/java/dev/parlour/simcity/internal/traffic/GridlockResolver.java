package dev.parlour.simcity.internal.traffic;

import java.util.Arrays;

/**
 * Frees rings of full road. Each vehicle waits for the place ahead, so a queue either has a front that will move or
 * closes on itself. All the vehicles of such a ring can move up together, each into the place that the next one leaves.
 */
final class GridlockResolver {
    /** Longer than the wait for a turn at a junction. */
    private static final int STUCK_AFTER = 4;

    private final Fleet fleet;
    private final Grid grid;

    // The stuck vehicles are numbered from 1. Those on one lot form a chain, which ends in 0.
    private final int[] firstOnLot;
    private int[] nextOnLot = new int[64];
    private int[] stuck = new int[64];

    GridlockResolver(Fleet fleet, Grid grid) {
        this.fleet = fleet;
        this.grid = grid;
        firstOnLot = new int[grid.size()];
    }

    /** Moves every ring on by one lot. None of its vehicles has moved in this step, or it would not be waiting. */
    void advanceRings() {
        int count = noteStuck();
        int[] ahead = new int[count + 1];
        for (int one = 1; one <= count; one++) {
            ahead[one] = stuckAt(wanted(stuck[one]));
        }
        for (int one = 1; one <= count; one++) {
            firstOnLot[Lanes.lot(fleet.place[stuck[one]])] = 0;
        }
        int[] walkOf = new int[count + 1];
        for (int first = 1; first <= count; first++) {
            int one = first;
            for (; one > 0 && walkOf[one] == 0; one = ahead[one]) {
                walkOf[one] = first;
            }
            for (; walkOf[one] == first && fleet.waited[stuck[one]] > 0; one = ahead[one]) {
                int vehicle = stuck[one];
                fleet.place[vehicle] = wanted(vehicle);
                fleet.leg[vehicle] -= Leg.ONE_LOT;
                fleet.waited[vehicle] = 0;
            }
        }
    }

    /** Notes where the stuck vehicles are, and returns how many. */
    private int noteStuck() {
        int count = 0;
        int[] waited = fleet.waited;
        for (int vehicle = 0, size = fleet.size(); vehicle < size; vehicle++) {
            if (waited[vehicle] >= STUCK_AFTER && fleet.leg[vehicle] >= Leg.ONE_LOT) {
                if (++count == stuck.length) {
                    stuck = Arrays.copyOf(stuck, 2 * count);
                    nextOnLot = Arrays.copyOf(nextOnLot, 2 * count);
                }
                int lot = Lanes.lot(fleet.place[vehicle]);
                stuck[count] = vehicle;
                nextOnLot[count] = firstOnLot[lot];
                firstOnLot[lot] = count;
            }
        }
        return count;
    }

    private int stuckAt(int place) {
        int one = firstOnLot[Lanes.lot(place)];
        while (one > 0 && fleet.place[stuck[one]] != place) {
            one = nextOnLot[one];
        }
        return one;
    }

    /** Returns the place ahead in the first lane, which every road has. */
    private int wanted(int vehicle) {
        int direction = Leg.direction(fleet.leg[vehicle]);
        return Lanes.place(Lanes.lot(fleet.place[vehicle]) + grid.step(direction), direction);
    }
}
