package dev.parlour.core.internal.search;

/** The budget of a search. It counts work and not time, so a seed gives the same game on any computer. */
public enum SearchLevel {
    EASY(40),
    MEDIUM(2_000),
    HARD(60_000);

    private static final int MOVES_PER_PLAYOUT = 40;

    public final int playouts;

    /** Bounds a game whose playouts are long. */
    final int simulatedMoves;

    SearchLevel(int playouts) {
        this.playouts = playouts;
        this.simulatedMoves = playouts * MOVES_PER_PLAYOUT;
    }
}
