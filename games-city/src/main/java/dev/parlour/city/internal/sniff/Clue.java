package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Square;

/** A number, and what is left of it. */
final class Clue {
    /** Where the number of traps in the whole city stands. It counts as a clue like any other. */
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
