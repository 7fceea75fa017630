package dev.parlour.city;

/**
 * A number, and what is left of it.
 *
 * @param unknown the boxes that it covers and that are not worked out yet
 * @param missing how many of those are traps
 */
record Clue(Square at, int number, long unknown, int missing) {
    /** Where the number of traps in the whole city stands. It counts as a clue like any other. */
    static final Square EVERYWHERE = new Square(-1, -1);

    boolean isTotal() {
        return at.equals(EVERYWHERE);
    }
}
