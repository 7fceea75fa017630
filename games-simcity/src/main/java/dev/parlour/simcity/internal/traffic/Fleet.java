package dev.parlour.simcity.internal.traffic;

import java.util.Arrays;

/** The vehicles under way, in parallel arrays. */
final class Fleet {
    /** Sorting puts together the vehicles whose places differ only in so many bits. */
    private static final int NEARBY_BITS = Lanes.LOT_SHIFT + 6;

    private final Lanes lanes;
    private int size;

    /** Those from {@link #size} on are left over, and mean nothing. */
    Trip[] trips = new Trip[64];

    /** As {@link Lanes} numbers them. */
    int[] place = new int[64];

    /** What is left of the present {@link Leg}. */
    int[] leg = new int[64];

    /** Steps since it last moved. */
    int[] waited = new int[64];

    private int[] newIndex = new int[0];
    private int[] spare = new int[0];
    private Trip[] spareTrips = new Trip[0];

    Fleet(Lanes lanes) {
        this.lanes = lanes;
    }

    int size() {
        return size;
    }

    int add(Trip trip, int at, int legLeft) {
        if (size == place.length) {
            trips = Arrays.copyOf(trips, 2 * size);
            place = Arrays.copyOf(place, 2 * size);
            leg = Arrays.copyOf(leg, 2 * size);
            waited = Arrays.copyOf(waited, 2 * size);
        }
        trips[size] = trip;
        place[size] = at;
        leg[size] = legLeft;
        waited[size] = 0;
        lanes.flip(at);
        return size++;
    }

    /** Takes a vehicle off the road. The last one gets its index. */
    Trip remove(int vehicle) {
        Trip trip = trips[vehicle];
        lanes.flip(place[vehicle]);
        size--;
        trips[vehicle] = trips[size];
        place[vehicle] = place[size];
        leg[vehicle] = leg[size];
        waited[vehicle] = waited[size];
        return trip;
    }

    /** Moves on to the next leg of the route, if there is one. */
    void startNextLeg(int vehicle) {
        Trip trip = trips[vehicle];
        if (trip.nextLeg < trip.route.length) {
            leg[vehicle] = trip.route[trip.nextLeg++];
        }
    }

    /** Orders the vehicles as the lots are, so that a step goes through memory in order. It is a counting sort. */
    void sortByPlace() {
        if (spare.length != place.length) {
            newIndex = new int[place.length];
            spare = new int[place.length];
            spareTrips = new Trip[place.length];
        }
        int[] next = new int[(Lanes.place(lanes.cells.length, 0) >> NEARBY_BITS) + 2];
        for (int vehicle = 0; vehicle < size; vehicle++) {
            next[(place[vehicle] >> NEARBY_BITS) + 1]++;
        }
        for (int group = 1; group < next.length; group++) {
            next[group] += next[group - 1];
        }
        Trip[] sorted = spareTrips;
        for (int vehicle = 0; vehicle < size; vehicle++) {
            newIndex[vehicle] = next[place[vehicle] >> NEARBY_BITS]++;
            sorted[newIndex[vehicle]] = trips[vehicle];
        }
        spareTrips = trips;
        trips = sorted;
        place = reordered(place);
        leg = reordered(leg);
        waited = reordered(waited);
    }

    private int[] reordered(int[] values) {
        int[] sorted = spare;
        for (int vehicle = 0; vehicle < size; vehicle++) {
            sorted[newIndex[vehicle]] = values[vehicle];
        }
        spare = values;
        return sorted;
    }
}
