package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Square;

/** A number on the map, with the boxes that it covers and that are still unknown. */
final class Clue {
    /** The position of the clue that is the total number of traps in the city. */
    static final Square EVERYWHERE = new Square(-1, -1);

    final Square at;
    final int number;

    /** The boxes that it covers and that are not worked out yet, in reading order. */
    final int[] unknown;

    /** How many of those are traps. */
    final int missing;

    Clue(Square at, int number, int[] unknown, int missing) {
        this.at = at;
        this.number = number;
        this.unknown = unknown;
        this.missing = missing;
    }

    boolean isTotal() {
        return at.equals(EVERYWHERE);
    }

    /** Returns whether it alone settles all its boxes. */
    boolean isDecisive() {
        return unknown.length > 0 && (missing == 0 || missing == unknown.length);
    }

    /** Returns its name in a sentence. */
    @Override
    public String toString() {
        return isTotal() ? "the city's total of " + number : "the " + number + " at " + at;
    }
}
