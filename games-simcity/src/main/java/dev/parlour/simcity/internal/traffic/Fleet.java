package dev.parlour.simcity.internal.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The vehicles under way, in parallel arrays. A place is a lot times four plus a heading, and holds one vehicle. */
final class Fleet {
    private static final byte ALL_PLACES = 0b1111;

    /** By lot, a bit for each place that is taken. Off the road all are, so that a move reads one byte. */
    private final byte[] taken;

    final List<Trip> trips = new ArrayList<>();
    int[] place = new int[64];

    /** What is left of the present {@link Leg}. */
    int[] leg = new int[64];

    /** Steps since it last moved. */
    int[] waited = new int[64];

    Fleet(Grid grid) {
        taken = new byte[grid.size()];
        Arrays.fill(taken, ALL_PLACES);
    }

    static int place(int lot, int heading) {
        return lot * Grid.DIRECTIONS + heading;
    }

    static int lot(int place) {
        return place >> 2;
    }

    /** Opens a lot that has no vehicle on it to traffic, or closes it. */
    void setOpen(int lot, boolean isOpen) {
        taken[lot] = isOpen ? 0 : ALL_PLACES;
    }

    boolean isFree(int at) {
        return (taken[lot(at)] & (1 << (at & 3))) == 0;
    }

    /** Takes a free place, or frees a taken one. */
    void flip(int at) {
        taken[lot(at)] = (byte) (taken[lot(at)] ^ (1 << (at & 3)));
    }

    int size() {
        return trips.size();
    }

    /** Returns a free place on a lot, in this heading if possible, or -1. */
    int freePlace(int lot, int heading) {
        for (int turn = 0; turn < Grid.DIRECTIONS; turn++) {
            int place = place(lot, (heading + turn) & 3);
            if (isFree(place)) {
                return place;
            }
        }
        return -1;
    }

    int add(Trip trip, int at, int legLeft) {
        int vehicle = size();
        if (vehicle == place.length) {
            place = Arrays.copyOf(place, 2 * vehicle);
            leg = Arrays.copyOf(leg, 2 * vehicle);
            waited = Arrays.copyOf(waited, 2 * vehicle);
        }
        trips.add(trip);
        place[vehicle] = at;
        leg[vehicle] = legLeft;
        waited[vehicle] = 0;
        flip(at);
        return vehicle;
    }

    /** Takes a vehicle off the road. The last one gets its index. */
    Trip remove(int vehicle) {
        int last = size() - 1;
        Trip trip = trips.set(vehicle, trips.get(last));
        trips.remove(last);
        flip(place[vehicle]);
        place[vehicle] = place[last];
        leg[vehicle] = leg[last];
        waited[vehicle] = waited[last];
        return trip;
    }

    /** Moves on to the next leg if this one is done, and returns false if that was the last. */
    boolean hasWayToGo(int vehicle) {
        if (leg[vehicle] < Leg.ONE_LOT) {
            Trip trip = trips.get(vehicle);
            if (trip.nextLeg == trip.route.length) {
                return false;
            }
            leg[vehicle] = trip.route[trip.nextLeg++];
        }
        return true;
    }
}
