package dev.parlour.core;

/** Whether a game goes on, and how it ended if it does not. */
public enum Status {
    /** The game takes commands. */
    PLAYING,
    /** The game is over, and the player won. */
    WON,
    /** The game is over, and the player lost. */
    LOST
}
