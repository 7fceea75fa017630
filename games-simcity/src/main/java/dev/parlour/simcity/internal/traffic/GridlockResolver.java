package dev.parlour.simcity.internal.traffic;

/**
 * Frees rings of full road. Each vehicle waits for one place, so a queue either has a front that will move or closes on
 * itself. All the vehicles of such a ring can move up together, each into the place that the next one leaves.
 */
final class GridlockResolver {
    private static final int STUCK_AFTER = 2;

    private final Fleet fleet;
    private final Grid grid;

    /** By place, the vehicle last seen waiting there. It is never cleared, so an entry is checked before it is used. */
    private int[] waitingAt = new int[0];

    GridlockResolver(Fleet fleet, Grid grid) {
        this.fleet = fleet;
        this.grid = grid;
    }

    /** Moves every ring on by one lot. None of its vehicles has moved in this step, or it would not be waiting. */
    void advanceRings() {
        if (!noteWaiting()) {
            return;
        }
        int[] walkOf = new int[fleet.size()];
        int[] ahead = new int[walkOf.length];
        for (int first = 0; first < walkOf.length; first++) {
            int vehicle = isStuck(first) ? first : -1;
            for (; vehicle >= 0 && walkOf[vehicle] == 0; vehicle = ahead[vehicle]) {
                walkOf[vehicle] = first + 1;
                ahead[vehicle] = stuckAt(wanted(vehicle));
            }
            if (vehicle >= 0 && walkOf[vehicle] == first + 1) {
                for (; fleet.waited[vehicle] > 0; vehicle = ahead[vehicle]) {
                    fleet.place[vehicle] = wanted(vehicle);
                    fleet.leg[vehicle] -= Leg.ONE_LOT;
                    fleet.waited[vehicle] = 0;
                }
            }
        }
    }

    /** Notes where the stuck vehicles are, and returns whether there is any. */
    private boolean noteWaiting() {
        boolean any = false;
        for (int vehicle = 0; vehicle < fleet.size(); vehicle++) {
            if (isStuck(vehicle)) {
                if (waitingAt.length == 0) {
                    waitingAt = new int[grid.size() * Grid.DIRECTIONS];
                }
                waitingAt[fleet.place[vehicle]] = vehicle;
                any = true;
            }
        }
        return any;
    }

    private boolean isStuck(int vehicle) {
        return fleet.waited[vehicle] >= STUCK_AFTER && fleet.leg[vehicle] >= Leg.ONE_LOT;
    }

    private int stuckAt(int place) {
        int vehicle = waitingAt[place];
        return vehicle < fleet.size() && fleet.place[vehicle] == place && isStuck(vehicle) ? vehicle : -1;
    }

    private int wanted(int vehicle) {
        int direction = Leg.direction(fleet.leg[vehicle]);
        return Fleet.place(Fleet.lot(fleet.place[vehicle]) + grid.step(direction), direction);
    }
}
