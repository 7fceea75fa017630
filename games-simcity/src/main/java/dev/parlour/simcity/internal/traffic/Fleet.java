package dev.parlour.simcity.internal.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The vehicles under way, in parallel arrays. A place is a lot times four plus a heading, and holds one vehicle. */
final class Fleet {
    final boolean[] taken;
    final List<Trip> trips = new ArrayList<>();
    int[] place = new int[64];

    /** What is left of the present {@link Leg}. */
    int[] leg = new int[64];

    /** Steps since it last moved. */
    int[] waited = new int[64];

    Fleet(Grid grid) {
        taken = new boolean[grid.size() * Grid.DIRECTIONS];
    }

    static int place(int lot, int heading) {
        return lot * Grid.DIRECTIONS + heading;
    }

    static int lot(int place) {
        return place >> 2;
    }

    int size() {
        return trips.size();
    }

    /** Returns a free place on a lot, in this heading if possible, or -1. */
    int freePlace(int lot, int heading) {
        for (int turn = 0; turn < Grid.DIRECTIONS; turn++) {
            int place = place(lot, (heading + turn) & 3);
            if (!taken[place]) {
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
        taken[at] = true;
        return vehicle;
    }

    /** Takes a vehicle off the road. The last one gets its index. */
    Trip remove(int vehicle) {
        int last = size() - 1;
        Trip trip = trips.set(vehicle, trips.get(last));
        trips.remove(last);
        taken[place[vehicle]] = false;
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
