package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.space.GameSpace;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.PlacementException;
import dev.parlour.simcity.space.Plane;
import dev.parlour.simcity.space.SolidPosition;
import dev.parlour.simcity.space.SolidSize;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/**
 * Flies each airport's plane: it loads, climbs eastwards, cruises to the edge of the map, and comes back with the pay
 * for its goods. A plane is an item of the game space, so it climbs over any building or tree in its way.
 */
public final class Airline {
    private static final int CRUISE = 100;
    private static final SolidSize PLANE = new SolidSize(20, 20, 5);

    private static final int SPEED = 10;
    private static final int CLIMB = 5;
    private static final int TURNAROUND = 30;
    private static final int CARGO_CAPACITY = 12;

    private static final class Flight {
        int planeId;
        int cargo;
        int parkedFor;
        boolean isHomeward;
    }

    private final GameSpace space;
    private final Land land;
    private final Treasury treasury;
    private final Map<Integer, Flight> byAirport = new TreeMap<>();
    private long flown;

    Airline(GameSpace space, Land land, Treasury treasury) {
        this.space = space;
        this.land = land;
        this.treasury = treasury;
    }

    /** Returns whether a plane is on its way back, and so heads west. */
    public boolean isHomeward(Item plane) {
        return byAirport.values().stream().anyMatch(flight -> flight.planeId == plane.getId() && flight.isHomeward);
    }

    /** Returns the truckloads that have been flown out and paid for. */
    long flown() {
        return flown;
    }

    void open(Facility airport) {
        Flight flight = new Flight();
        flight.planeId = space.add(new Plane(parkingSpot(airport), PLANE)).getId();
        byAirport.put(airport.lot, flight);
    }

    void close(Facility airport) {
        Flight flight = byAirport.remove(airport.lot);
        if (flight != null && space.items().get(flight.planeId) instanceof Plane plane) {
            space.remove(plane);
        }
    }

    void step() {
        byAirport.forEach((lot, flight) -> {
            if (space.items().get(flight.planeId) instanceof Plane plane) {
                fly(land.at(lot).orElseThrow(), flight, plane);
            }
        });
    }

    private void fly(Facility airport, Flight flight, Plane plane) {
        SolidPosition parkingSpot = parkingSpot(airport);
        SolidPosition at = plane.getPosition();
        if (flight.cargo == 0) {
            flight.parkedFor = Math.min(TURNAROUND, flight.parkedFor + 1);
            flight.cargo = flight.parkedFor == TURNAROUND ? Math.min(CARGO_CAPACITY, airport.stock) : 0;
            airport.stock -= flight.cargo;
        } else if (!flight.isHomeward) {
            double edge = space.size().width() - PLANE.width();
            double z = Math.min(CRUISE, at.z() + CLIMB);
            if (!tryMove(plane, Math.min(edge, at.x() + SPEED), z)) {
                tryMove(plane, at.x(), z);
            }
            flight.isHomeward = at.x() == edge && at.z() == CRUISE;
        } else if (at.equals(parkingSpot)) {
            treasury.earned(flight.cargo * Treasury.EXPORT);
            flown += flight.cargo;
            airport.today.shipped += flight.cargo;
            flight.cargo = 0;
            flight.parkedFor = 0;
            flight.isHomeward = false;
        } else {
            double x = Math.max(parkingSpot.x(), at.x() - SPEED);
            double glidePath = parkingSpot.z() + (x - parkingSpot.x()) / SPEED * CLIMB;
            double z = Math.max(Math.min(at.z(), glidePath), at.z() - 2 * CLIMB);
            if (!tryMove(plane, x, z) && !tryMove(plane, x, at.z())) {
                tryMove(plane, at.x(), Math.min(CRUISE, at.z() + CLIMB));
            }
        }
    }

    private static boolean tryMove(Plane plane, double x, double z) {
        try {
            plane.move(new SolidPosition(x, plane.getPosition().y(), z));
            return true;
        } catch (PlacementException inTheWay) {
            return false;
        }
    }

    private static SolidPosition parkingSpot(Facility airport) {
        return new SolidPosition(
                airport.column * LotArea.METRES, airport.row * LotArea.METRES + 10, LandUse.AIRPORT.height(1));
    }

    void writeFlown(DataOutput out) throws IOException {
        out.writeLong(flown);
    }

    void readFlown(DataInput in) throws IOException {
        flown = in.readLong();
    }

    void write(DataOutput out) throws IOException {
        for (Flight flight : byAirport.values()) {
            out.writeInt(flight.planeId);
            out.writeInt(flight.cargo);
            out.writeInt(flight.parkedFor);
            out.writeBoolean(flight.isHomeward);
        }
    }

    void read(DataInput in) throws IOException {
        for (Facility airport : land.directory().airports()) {
            Flight flight = new Flight();
            flight.planeId = in.readInt();
            flight.cargo = in.readInt();
            flight.parkedFor = in.readInt();
            flight.isHomeward = in.readBoolean();
            byAirport.put(airport.lot, flight);
        }
    }
}
