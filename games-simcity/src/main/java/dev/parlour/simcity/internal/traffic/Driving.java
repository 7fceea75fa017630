package dev.parlour.simcity.internal.traffic;

/** The rules of the road: who moves in a step, and how far. It notes who has arrived, and who needs a new route. */
final class Driving {
    /** A vehicle that has stood this long looks for another way. */
    private static final int DETOUR_AFTER = 6;

    private final Fleet fleet;
    private final Lanes lanes;
    private final Junctions junctions;
    private final int[] cells;
    private final int[] steps;

    /** By vehicle, its place before this step. */
    private int[] was = new int[0];

    private int[] atLegEnd = new int[0];

    /** The vehicles of the last step that have arrived or want a new route, lowest first. */
    int[] halted = new int[0];

    int haltedCount;

    Driving(Grid grid, Fleet fleet, Lanes lanes, Junctions junctions) {
        this.fleet = fleet;
        this.lanes = lanes;
        this.junctions = junctions;
        this.cells = lanes.cells;
        this.steps = new int[] {grid.step(0), grid.step(1), grid.step(2), grid.step(3)};
    }

    void moveAll() {
        int size = fleet.size();
        if (was.length < size) {
            was = new int[fleet.place.length];
            atLegEnd = new int[was.length];
            halted = new int[was.length];
        }
        haltedCount = 0;
        startNextLegs(size);
        System.arraycopy(fleet.place, 0, was, 0, size);
        for (int vehicle = driveStraight(0, size); vehicle < size; vehicle = driveStraight(vehicle + 1, size)) {
            drive(vehicle);
        }
        freePlacesLeft(size);
    }

    /** The routes lie all over memory. Listing the vehicles first lets the processor fetch many routes at once. */
    private void startNextLegs(int size) {
        int[] legs = fleet.leg;
        int count = 0;
        for (int vehicle = 0; vehicle < size; vehicle++) {
            atLegEnd[count] = vehicle;
            count += (legs[vehicle] - Leg.ONE_LOT) >>> (Integer.SIZE - 1);
        }
        for (int i = 0; i < count; i++) {
            fleet.startNextLeg(atLegEnd[i]);
        }
    }

    /**
     * Moves vehicles for as long as each goes straight on along a clear street, and returns the first that doesn't.
     * Most moves are such, and this does what {@link #drive} would in a fraction of the time.
     */
    private int driveStraight(int first, int size) {
        int[] places = fleet.place;
        int[] legs = fleet.leg;
        int[] waited = fleet.waited;
        for (int vehicle = first; vehicle < size; vehicle++) {
            int place = places[vehicle];
            int leg = legs[vehicle];
            int next = place + (steps[place & 3] << Lanes.LOT_SHIFT);
            int taken = 1 << (place & 7);
            int open = taken << Lanes.OPEN_SHIFT;
            int cell = cells[next >> Lanes.LOT_SHIFT];
            int hindrances = ((cell ^ open) & (open | taken | Lanes.JUNCTION | Lanes.AVENUE)) | ((place ^ leg) & 3);
            if (hindrances != 0 || leg < Leg.ONE_LOT) {
                return vehicle;
            }
            cells[next >> Lanes.LOT_SHIFT] = cell | taken;
            places[vehicle] = next;
            legs[vehicle] = leg - Leg.ONE_LOT;
            waited[vehicle] = 0;
        }
        return size;
    }

    /** A place that was left becomes free only at the end of the step. That gap is what gives a lane its capacity. */
    private void freePlacesLeft(int size) {
        int[] places = fleet.place;
        for (int vehicle = 0; vehicle < size; vehicle++) {
            int place = was[vehicle];
            cells[place >> Lanes.LOT_SHIFT] ^= (place == places[vehicle] ? 0 : 1) << (place & 7);
        }
    }

    private void drive(int vehicle) {
        if (fleet.leg[vehicle] < Leg.ONE_LOT) {
            halted[haltedCount++] = vehicle;
            return;
        }
        int leg = fleet.leg[vehicle];
        int place = fleet.place[vehicle];
        int direction = leg & 3;
        int ahead = (place >> Lanes.LOT_SHIFT) + steps[direction];
        int cell = cells[ahead];
        int free = (cell >> Lanes.OPEN_SHIFT) & ~cell & (Lanes.BOTH << direction);
        if (free == 0
                || ((place & 3) != direction && givesWay(vehicle, place, direction))
                || ((cell & Lanes.JUNCTION) != 0 && !junctions.admits(ahead, direction))) {
            if (++fleet.waited[vehicle] == DETOUR_AFTER || !lanes.canEnter(ahead, direction)) {
                halted[haltedCount++] = vehicle;
            }
            return;
        }
        // It keeps its lane if it can, and otherwise takes the other.
        int lane = (place & Lanes.SECOND_LANE) | direction;
        lane ^= ((~free >> lane) & 1) * Lanes.SECOND_LANE;
        if ((cell & Lanes.AVENUE) != 0 && canSpeed(ahead, lane, leg)) {
            ahead += steps[direction];
            leg -= Leg.ONE_LOT;
        }
        cells[ahead] |= 1 << lane;
        fleet.place[vehicle] = (ahead << Lanes.LOT_SHIFT) | lane;
        fleet.leg[vehicle] = leg - Leg.ONE_LOT;
        fleet.waited[vehicle] = 0;
    }

    /** Returns whether a vehicle turns left across an oncoming one, which costs it a step. */
    private boolean givesWay(int vehicle, int place, int direction) {
        int heading = Lanes.heading(place);
        int cell = cells[Lanes.lot(place)];
        return direction == ((heading + 3) & 3)
                && (cell & Lanes.JUNCTION) != 0
                && (cell & (Lanes.BOTH << Grid.opposite(heading))) != 0
                && fleet.waited[vehicle] == 0;
    }

    /**
     * Returns whether a vehicle on an avenue can drive a second lot in this step. At twice the speed it keeps twice the
     * distance, so that a lane carries the same at either speed.
     */
    private boolean canSpeed(int lot, int lane, int leg) {
        int direction = Leg.direction(leg);
        int next = lot + steps[direction];
        int cell = cells[next];
        return Leg.length(leg) > 1
                && (cell & Lanes.AVENUE) != 0
                && ((cell >> Lanes.OPEN_SHIFT) & ~cell & (1 << lane)) != 0
                && (Leg.length(leg) == 2 || (cells[next + steps[direction]] & (1 << lane)) == 0)
                && ((cell & Lanes.JUNCTION) == 0 || junctions.admits(next, direction));
    }
}
