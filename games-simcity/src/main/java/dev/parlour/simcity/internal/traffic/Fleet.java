package dev.parlour.simcity.internal.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The vehicles under way, in parallel arrays. */
final class Fleet {
    private final Lanes lanes;

    final List<Trip> trips = new ArrayList<>();

    /** As {@link Lanes} numbers them. */
    int[] place = new int[64];

    /** What is left of the present {@link Leg}. */
    int[] leg = new int[64];

    /** Steps since it last moved. */
    int[] waited = new int[64];

    Fleet(Lanes lanes) {
        this.lanes = lanes;
    }

    int size() {
        return trips.size();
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
        lanes.flip(at);
        return vehicle;
    }

    /** Takes a vehicle off the road. The last one gets its index. */
    Trip remove(int vehicle) {
        int last = size() - 1;
        Trip trip = trips.set(vehicle, trips.get(last));
        trips.remove(last);
        lanes.flip(place[vehicle]);
        place[vehicle] = place[last];
        leg[vehicle] = leg[last];
        waited[vehicle] = waited[last];
        return trip;
    }

    /** Moves on to the next leg of the route, or returns false if there is none. */
    boolean startNextLeg(int vehicle) {
        Trip trip = trips.get(vehicle);
        if (trip.nextLeg == trip.route.length) {
            return false;
        }
        leg[vehicle] = trip.route[trip.nextLeg++];
        return true;
    }
}
