package dev.parlour.core;

/**
 * Whether a game goes on, and how it ended if it does not. There will only ever be these three: a game that ends in a
 * draw or with a score takes the nearer one, and says the rest in words.
 */
public enum Status {
    /** The game takes commands. */
    PLAYING,
    /** The game is over, and the player won. */
    WON,
    /** The game is over, and the player lost. */
    LOST
}
