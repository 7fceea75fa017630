package dev.parlour.simcity.internal.town;

import dev.parlour.simcity.internal.traffic.Grid;
import dev.parlour.simcity.internal.traffic.Trip;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Predicate;

/** The drivers who have arrived somewhere, and will drive back after a stay. */
final class ParkedDrivers {
    static final int STAY = 20;

    private record Driver(long leaves, Trip.Errand wayBack) {}

    /** Every stay is as long, so the first to leave is first in the queue. */
    private final Queue<Driver> drivers = new ArrayDeque<>();

    void park(Trip.Errand wayBack, long now) {
        drivers.add(new Driver(now + STAY, wayBack));
    }

    /** Lets those whose stay is over try to leave. Whoever can't stays as long again. */
    void release(long now, Predicate<Trip.Errand> leaves) {
        while (!drivers.isEmpty() && drivers.element().leaves <= now) {
            Trip.Errand wayBack = drivers.remove().wayBack;
            if (!leaves.test(wayBack)) {
                park(wayBack, now);
            }
        }
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(drivers.size());
        for (Driver driver : drivers) {
            out.writeLong(driver.leaves);
            out.writeBoolean(driver.wayBack.purpose() == TripDispatcher.EMPTY_TRUCK);
            out.writeInt(driver.wayBack.sender());
            out.writeInt(driver.wayBack.receiver());
        }
    }

    void read(DataInput in, Grid grid) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            long leaves = in.readLong();
            int purpose = in.readBoolean() ? TripDispatcher.EMPTY_TRUCK : TripDispatcher.HOMEWARD;
            drivers.add(new Driver(
                    leaves, new Trip.Errand(purpose, grid.checked(in.readInt()), grid.checked(in.readInt()))));
        }
    }
}
