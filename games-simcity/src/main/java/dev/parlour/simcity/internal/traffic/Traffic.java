package dev.parlour.simcity.internal.traffic;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Simulates the trips on the roads. The invariant is: trips started = finished + under way + cancelled. */
public final class Traffic {
    private static final int SAMPLE_EVERY = 8;
    private static final int RINGS_EVERY = 4;
    private static final int SORT_EVERY = 16;

    /** Fewer vehicles stay in the processor's cache in any order. */
    private static final int SORT_FROM = 20_000;

    /** A vehicle in a queue looks for another way only so often, so that it does arrive. */
    private static final int MAX_DETOURS = 3;

    /** A stored place is a lot times four plus a heading, and this for the second lane. */
    private static final int STORED_SECOND_LANE = 1 << 30;

    /** How a trip ends. */
    public enum Ending {
        ARRIVED,
        /** The road under it was bulldozed. */
        BULLDOZED,
        /** No road leads to its goal any more. */
        CUT_OFF
    }

    /** Is notified of each trip that ends. It must not change the traffic. */
    @FunctionalInterface
    public interface Listener {
        void ended(Trip trip, Ending ending, int steps);
    }

    /** Is called for each vehicle. */
    @FunctionalInterface
    public interface VehicleVisitor {
        void visit(Trip trip, int lot, int heading, boolean isInSecondLane);
    }

    /** The counts of all trips so far. */
    public record TripCounts(long started, long finished, int underWay, long bulldozed, long cutOff) {}

    private final Grid grid;
    private final Listener listener;
    private final BitSet roads = new BitSet();
    private final Lanes lanes;
    private final Junctions junctions;
    private final Fleet fleet;
    private final Driving driving;
    private final GridlockResolver gridlock;
    public final Congestion congestion;
    public final RoadLayout layout = new RoadLayout();
    private @Nullable Router router;
    private long now;
    private long started;
    private long finished;
    private long bulldozed;
    private long cutOff;

    public Traffic(Grid grid, Listener listener) {
        this.grid = grid;
        this.listener = listener;
        this.lanes = new Lanes(grid);
        this.junctions = new Junctions(lanes);
        this.fleet = new Fleet(lanes);
        this.driving = new Driving(grid, fleet, lanes, junctions);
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
        if (!roads.get(lot)) {
            roads.set(lot);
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
        layout.setBanned(lot + grid.step(direction), Grid.opposite(direction), !isTwoWay);
        router = null;
    }

    /** Cancels the trips on some lots, and then removes their road. Others find a new way when they come to the gap. */
    public void removeRoads(BitSet lots) {
        for (int vehicle = fleet.size() - 1; vehicle >= 0; vehicle--) {
            if (lots.get(Lanes.lot(fleet.place[vehicle]))) {
                bulldozed++;
                end(vehicle, Ending.BULLDOZED);
            }
        }
        lots.stream().forEach(lot -> {
            roads.clear(lot);
            layout.setAvenue(lot, false);
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                setWay(lot, direction, true);
            }
            congestion.forget(lot);
        });
        router = null;
    }

    /** Returns whether one can drive from a lot to another, and back again. */
    public boolean connects(int one, int other) {
        return router().graph.networks.connects(one, other);
    }

    /** Returns whether a driver would pull out onto a road lot. One who pushed into a queue would help to lock it. */
    public boolean hasRoom(int lot) {
        return lanes.isClear(lot);
    }

    /** Starts a trip, and returns true, if there is room to pull out and a way to the goal. */
    public boolean start(int from, int to, Trip.Errand errand) {
        return startPartWay(from, to, errand, 0) > 0;
    }

    /**
     * Starts trips along one route, each as if so many lots of it had been driven already, for a world that opens at
     * rush hour. Returns how many of them found room.
     */
    public int startPartWay(int from, int to, Trip.Errand errand, int... driven) {
        long before = started;
        if (roads.get(from) && router().graph.networks.leads(from, to)) {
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
            lot += length * grid.step(Leg.direction(leg));
            leg -= length * Leg.ONE_LOT;
            toGo -= length;
        }
        int place = lanes.freePlace(lot, Leg.direction(leg));
        if (place >= 0) {
            started++;
            fleet.add(trip, place, leg);
        }
    }

    /** Moves every vehicle that can move: by one lot, or by two on an avenue. */
    public void step() {
        RoadGraph graph = router().graph;
        now++;
        driving.moveAll();
        // Backwards, so that the vehicle that takes a removed one's index has already been seen to.
        for (int i = driving.haltedCount - 1; i >= 0; i--) {
            arriveOrReroute(driving.halted[i]);
        }
        junctions.endStep(now);
        if (now % SORT_EVERY == 0 && fleet.size() >= SORT_FROM) {
            fleet.sortByPlace();
        }
        if (now % RINGS_EVERY == 0) {
            gridlock.advanceRings();
        }
        if (now % SAMPLE_EVERY == 0) {
            congestion.sample(graph.roads, fleet);
            graph.updateCosts();
        }
    }

    public void forEachVehicle(VehicleVisitor visitor) {
        for (int vehicle = 0; vehicle < fleet.size(); vehicle++) {
            int place = fleet.place[vehicle];
            visitor.visit(
                    fleet.trips[vehicle], Lanes.lot(place), Lanes.heading(place), (place & Lanes.SECOND_LANE) != 0);
        }
    }

    /** Writes everything but the roads and the turns at junctions. */
    public void write(DataOutput out) throws IOException {
        for (long count : new long[] {now, started, finished, bulldozed, cutOff}) {
            out.writeLong(count);
        }
        congestion.write(out);
        for (int vehicle = 0; vehicle < fleet.size(); vehicle++) {
            fleet.trips[vehicle].write(out);
            int place = fleet.place[vehicle];
            int lane = (place & Lanes.SECOND_LANE) == 0 ? 0 : STORED_SECOND_LANE;
            out.writeInt(lane + Lanes.lot(place) * Grid.DIRECTIONS + Lanes.heading(place));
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
            int stored = in.readInt();
            int lot = (stored & ~STORED_SECOND_LANE) / Grid.DIRECTIONS;
            int place = Lanes.place(lot, stored & 3) + (stored < STORED_SECOND_LANE ? 0 : Lanes.SECOND_LANE);
            if (!roads.get(lot) || lanes.isTaken(place)) {
                throw new IOException("A vehicle has no place on a road.");
            }
            int vehicle = fleet.add(trip, place, in.readChar());
            fleet.waited[vehicle] = in.readInt();
        }
    }

    public void writeTurns(DataOutput out) throws IOException {
        junctions.write(out);
    }

    public void readTurns(DataInput in) throws IOException {
        junctions.read(in, grid);
    }

    private void arriveOrReroute(int vehicle) {
        if (fleet.leg[vehicle] < Leg.ONE_LOT) {
            finished++;
            end(vehicle, Ending.ARRIVED);
            return;
        }
        Trip trip = fleet.trips[vehicle];
        int lot = Lanes.lot(fleet.place[vehicle]);
        int direction = Leg.direction(fleet.leg[vehicle]);
        boolean isQueuing = lanes.canEnter(lot + grid.step(direction), direction);
        if (isQueuing && trip.detours == MAX_DETOURS) {
            return;
        }
        if (!router().graph.networks.leads(lot, trip.goal)) {
            cutOff++;
            end(vehicle, Ending.CUT_OFF);
            return;
        }
        trip.detours += isQueuing ? 1 : 0;
        trip.route = router().route(lot, trip.goal, isQueuing ? Grid.opposite(direction) : -1);
        trip.nextLeg = 0;
        fleet.leg[vehicle] = 0;
    }

    private void end(int vehicle, Ending ending) {
        Trip trip = fleet.remove(vehicle);
        listener.ended(trip, ending, (int) (now - trip.began));
    }

    /** Returns the router, having first brought it and the lanes up to date with any roadworks. */
    Router router() {
        if (router == null) {
            lanes.lay(roads, layout);
            router = new Router(new RoadGraph(grid, roads, lanes, congestion));
        }
        return router;
    }
}
