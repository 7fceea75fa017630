package dev.parlour.simcity.internal.traffic;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Roads, and the trips on them. Always: trips started = finished + under way + cancelled. */
public final class Traffic {
    private static final int SAMPLE_EVERY = 8;
    private static final int RINGS_EVERY = 4;

    /** A vehicle that has stood this long looks for another way, but only so often, so that it does arrive. */
    private static final int DETOUR_AFTER = 6;

    private static final int MOST_DETOURS = 3;

    /** How a trip ends. */
    public enum Ending {
        ARRIVED,
        /** The road under it was bulldozed. */
        BULLDOZED,
        /** No road leads to its goal any more. */
        CUT_OFF
    }

    /** Hears of each trip that ends. It must not change the traffic. */
    @FunctionalInterface
    public interface Listener {
        void ended(Trip trip, Ending ending, int steps);
    }

    /** Is shown each vehicle. */
    @FunctionalInterface
    public interface VehicleVisitor {
        void visit(Trip trip, int lot, int heading);
    }

    /** The account of all trips so far. */
    public record TripCounts(long started, long finished, int underWay, long bulldozed, long cutOff) {}

    private final Grid grid;
    private final Listener listener;
    private final boolean[] road;
    private final int[] steps;
    private final Fleet fleet;
    private final GridlockResolver gridlock;
    public final Congestion congestion;
    public final RoadLayout layout = new RoadLayout();
    private @Nullable Router router;
    private int[] left = new int[0];
    private long now;
    private long started;
    private long finished;
    private long bulldozed;
    private long cutOff;

    public Traffic(Grid grid, Listener listener) {
        this.grid = grid;
        this.listener = listener;
        this.road = new boolean[grid.size()];
        this.steps = new int[] {grid.step(0), grid.step(1), grid.step(2), grid.step(3)};
        this.fleet = new Fleet(grid);
        this.gridlock = new GridlockResolver(fleet, grid);
        this.congestion = new Congestion(grid);
    }

    /** Returns the number of steps so far. */
    public long now() {
        return now;
    }

    public TripCounts tripCounts() {
        return new TripCounts(started, finished, fleet.size(), bulldozed, cutOff);
    }

    public void addRoad(int lot) {
        if (!road[lot]) {
            road[lot] = true;
            fleet.setOpen(lot, true);
            router = null;
        }
    }

    /** Widens a road lot. */
    public void makeAvenue(int lot) {
        layout.setAvenue(lot, true);
        router = null;
    }

    /** Allows driving from a road lot to its neighbour in a direction, and back only if {@code isTwoWay}. */
    public void setWay(int lot, int direction, boolean isTwoWay) {
        layout.setBanned(lot, direction, false);
        layout.setBanned(lot + steps[direction], Grid.opposite(direction), !isTwoWay);
        router = null;
    }

    /** Cancels the trips on some lots, and then removes their road. Others find a new way when they come to the gap. */
    public void removeRoads(BitSet lots) {
        for (int vehicle = fleet.size() - 1; vehicle >= 0; vehicle--) {
            if (lots.get(Fleet.lot(fleet.place[vehicle]))) {
                bulldozed++;
                end(vehicle, Ending.BULLDOZED);
            }
        }
        lots.stream().forEach(lot -> {
            road[lot] = false;
            layout.setAvenue(lot, false);
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                setWay(lot, direction, true);
            }
            fleet.setOpen(lot, false);
        });
        router = null;
    }

    public boolean connects(int one, int other) {
        return router().graph.connects(one, other);
    }

    /** Returns whether one more vehicle can pull out onto a road lot. */
    public boolean hasRoom(int lot) {
        return fleet.freePlace(lot, 0) >= 0;
    }

    /** Starts a trip, and returns true, if there is room to pull out and a road to the goal. */
    public boolean start(int from, int to, Trip.Errand errand) {
        return startPartWay(from, to, errand, 0) > 0;
    }

    /**
     * Starts trips along one route, each as if so many lots of it had been driven already, for a world that opens at
     * rush hour. Returns how many of them found room.
     */
    public int startPartWay(int from, int to, Trip.Errand errand, int... driven) {
        long before = started;
        if (connects(from, to)) {
            char[] route = router().route(from, to);
            for (int lots : driven) {
                enterRoad(new Trip(started + 1, to, now - lots, errand, route), from, lots);
            }
        }
        return (int) (started - before);
    }

    private void enterRoad(Trip trip, int from, int driven) {
        int lot = from;
        int leg = 0;
        for (int toGo = driven; trip.nextLeg < trip.route.length && leg < Leg.ONE_LOT; ) {
            leg = trip.route[trip.nextLeg++];
            int length = Math.min(toGo, Leg.length(leg));
            lot += length * steps[Leg.direction(leg)];
            leg -= length * Leg.ONE_LOT;
            toGo -= length;
        }
        int place = fleet.freePlace(lot, Leg.direction(leg));
        if (place >= 0) {
            started++;
            fleet.add(trip, place, leg);
        }
    }

    /** Moves every vehicle that can move by one lot. */
    public void step() {
        now++;
        if (left.length < fleet.size()) {
            left = new int[2 * fleet.size()];
        }
        int moved = 0;
        // Backwards, so that the vehicle that takes a removed one's index has already had its turn.
        for (int vehicle = fleet.size() - 1; vehicle >= 0; vehicle--) {
            int place = fleet.place[vehicle];
            if (drive(vehicle)) {
                left[moved++] = place;
            }
        }
        // A place that was left becomes free only now. That gap is what gives a lane its capacity.
        for (int i = 0; i < moved; i++) {
            fleet.flip(left[i]);
        }
        if (now % RINGS_EVERY == 0) {
            gridlock.advanceRings();
        }
        if (now % SAMPLE_EVERY == 0) {
            congestion.sample(fleet);
            router().graph.updateCosts();
        }
    }

    public void forEachVehicle(VehicleVisitor visitor) {
        for (int vehicle = 0; vehicle < fleet.size(); vehicle++) {
            visitor.visit(fleet.trips.get(vehicle), Fleet.lot(fleet.place[vehicle]), fleet.place[vehicle] & 3);
        }
    }

    /** Writes everything but the roads. */
    public void write(DataOutput out) throws IOException {
        for (long count : new long[] {now, started, finished, bulldozed, cutOff}) {
            out.writeLong(count);
        }
        congestion.write(out);
        for (int vehicle = 0; vehicle < fleet.size(); vehicle++) {
            fleet.trips.get(vehicle).write(out);
            out.writeInt(fleet.place[vehicle]);
            out.writeChar(fleet.leg[vehicle]);
            out.writeInt(fleet.waited[vehicle]);
        }
    }

    /** Reads that back into new traffic that has been given the same roads. */
    public void read(DataInput in) throws IOException {
        now = in.readLong();
        started = in.readLong();
        finished = in.readLong();
        bulldozed = in.readLong();
        cutOff = in.readLong();
        congestion.read(in);
        while (fleet.size() < started - finished - bulldozed - cutOff) {
            Trip trip = Trip.read(in, grid);
            int place = in.readInt();
            if (!fleet.isFree(place)) {
                throw new IOException("A vehicle has no place on a road.");
            }
            int vehicle = fleet.add(trip, place, in.readChar());
            fleet.waited[vehicle] = in.readInt();
        }
    }

    /** Gives a vehicle its turn, and returns whether it moved. */
    private boolean drive(int vehicle) {
        if (!fleet.hasWayToGo(vehicle)) {
            finished++;
            end(vehicle, Ending.ARRIVED);
            return false;
        }
        int direction = Leg.direction(fleet.leg[vehicle]);
        int ahead = Fleet.lot(fleet.place[vehicle]) + steps[direction];
        int wanted = Fleet.place(ahead, direction);
        if (!fleet.isFree(wanted)) {
            waitOrReroute(vehicle, !road[ahead]);
            return false;
        }
        fleet.flip(wanted);
        fleet.place[vehicle] = wanted;
        fleet.leg[vehicle] -= Leg.ONE_LOT;
        fleet.waited[vehicle] = 0;
        return true;
    }

    private void waitOrReroute(int vehicle, boolean roadIsGone) {
        int waited = ++fleet.waited[vehicle];
        if (!roadIsGone && (waited != DETOUR_AFTER || fleet.trips.get(vehicle).detours == MOST_DETOURS)) {
            return;
        }
        Trip trip = fleet.trips.get(vehicle);
        int lot = Fleet.lot(fleet.place[vehicle]);
        if (!connects(lot, trip.goal)) {
            cutOff++;
            end(vehicle, Ending.CUT_OFF);
            return;
        }
        trip.detours += roadIsGone ? 0 : 1;
        trip.route = router().route(lot, trip.goal);
        trip.nextLeg = 0;
        fleet.leg[vehicle] = 0;
    }

    private void end(int vehicle, Ending ending) {
        Trip trip = fleet.remove(vehicle);
        listener.ended(trip, ending, (int) (now - trip.began));
    }

    private Router router() {
        if (router == null) {
            router = new Router(new RoadGraph(grid, road, congestion));
        }
        return router;
    }
}
