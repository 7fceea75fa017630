package dev.parlour.simcity.internal.town;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Lets the drivers of a large town know the places around them, if its world file says so. Otherwise they know a few
 * places anywhere, and it takes a city's grid of avenues to carry such long trips.
 */
public final class LocalTrips {
    private static final int REACH = 40;
    private static final int ENOUGH = 3;

    private boolean isOn;

    LocalTrips() {}

    public void enable() {
        isOn = true;
    }

    /** Returns the open places nearest to a building, of a list in the order of the lots; or else the whole list. */
    List<Facility> narrow(Facility from, List<Facility> places, Predicate<Facility> isOpen) {
        if (!isOn) {
            return places;
        }
        for (int reach = REACH / 4; reach <= REACH; reach *= 2) {
            List<Facility> near = new ArrayList<>();
            for (int at = firstInRow(places, from.row - reach);
                    at < places.size() && places.get(at).row <= from.row + reach;
                    at++) {
                Facility place = places.get(at);
                if (Math.abs(place.column - from.column) + Math.abs(place.row - from.row) <= reach
                        && isOpen.test(place)) {
                    near.add(place);
                }
            }
            if (near.size() >= ENOUGH || (reach == REACH && !near.isEmpty())) {
                return near;
            }
        }
        return places;
    }

    private static int firstInRow(List<Facility> places, int row) {
        int low = 0;
        for (int high = places.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (places.get(middle).row < row) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    void write(DataOutput out) throws IOException {
        out.writeBoolean(isOn);
    }

    void read(DataInput in) throws IOException {
        isOn = in.readBoolean();
    }
}
