package dev.parlour.simcity.internal.traffic;

import java.util.HashMap;
import java.util.Map;

/**
 * Frees rings of full road. Each vehicle waits for one place, so a queue either has a front that will move or closes on
 * itself. All the vehicles of such a ring can move up together, each into the place that the next one leaves.
 */
final class Gridlock {
    private static final int SUSPECT_AFTER = 2;

    private Gridlock() {}

    /** Moves every ring on by one lot. None of its vehicles has moved in this step, or it would not be waiting. */
    static void turnRings(Fleet fleet, Grid grid) {
        Map<Integer, Integer> waitingAt = new HashMap<>();
        for (int vehicle = 0; vehicle < fleet.size(); vehicle++) {
            if (fleet.waited[vehicle] >= SUSPECT_AFTER && fleet.leg[vehicle] >= Leg.ONE_LOT) {
                waitingAt.put(fleet.place[vehicle], vehicle);
            }
        }
        int[] walkOf = new int[waitingAt.isEmpty() ? 0 : fleet.size()];
        int[] ahead = new int[walkOf.length];
        for (int first = 0; first < walkOf.length; first++) {
            int vehicle = fleet.waited[first] >= SUSPECT_AFTER && fleet.leg[first] >= Leg.ONE_LOT ? first : -1;
            for (; vehicle >= 0 && walkOf[vehicle] == 0; vehicle = ahead[vehicle]) {
                walkOf[vehicle] = first + 1;
                ahead[vehicle] = waitingAt.getOrDefault(wanted(fleet, grid, vehicle), -1);
            }
            if (vehicle >= 0 && walkOf[vehicle] == first + 1) {
                for (; fleet.waited[vehicle] > 0; vehicle = ahead[vehicle]) {
                    fleet.place[vehicle] = wanted(fleet, grid, vehicle);
                    fleet.leg[vehicle] -= Leg.ONE_LOT;
                    fleet.waited[vehicle] = 0;
                }
            }
        }
    }

    private static int wanted(Fleet fleet, Grid grid, int vehicle) {
        int direction = Leg.direction(fleet.leg[vehicle]);
        return Fleet.place(Fleet.lot(fleet.place[vehicle]) + grid.step(direction), direction);
    }
}
