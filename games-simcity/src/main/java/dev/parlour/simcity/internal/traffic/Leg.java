package dev.parlour.simcity.internal.traffic;

/** A straight part of a route, packed in a {@code char}: its length in lots, then two bits of direction. */
final class Leg {
    static final int ONE_LOT = 4;

    private Leg() {}

    static char of(int direction, int length) {
        return (char) (length * ONE_LOT + direction);
    }

    static int direction(int leg) {
        return leg & 3;
    }

    static int length(int leg) {
        return leg / ONE_LOT;
    }
}
