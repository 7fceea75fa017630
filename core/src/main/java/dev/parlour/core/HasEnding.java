package dev.parlour.core;

/**
 * A state that provides its own headline and scores when the game ends. For other states, the host shows only "You
 * won!" or "You lost."
 *
 * @since API 2
 */
public interface HasEnding extends State {

    /** Returns the result of the game. It is called only when {@link #status} is not {@link Status#PLAYING}. */
    Ending ending();
}
