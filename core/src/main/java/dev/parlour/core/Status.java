package dev.parlour.core;

/**
 * Whether a game is in progress, won or lost. No constants will ever be added: to report a draw or a score, return
 * {@link #WON} or {@link #LOST} and implement {@link HasEnding}.
 */
public enum Status {
    /** The game is in progress. */
    PLAYING,
    /** The game is over, and the player won. */
    WON,
    /** The game is over, and the player lost. */
    LOST
}
