package dev.parlour.core;

/**
 * A state that says how its game ended. Without this, the host shows "You won!" or "You lost.".
 *
 * @since API 2
 */
public interface HasEnding extends State {

    /** Returns how the game ended. It is called only once {@link #status} is no longer {@code PLAYING}. */
    Ending ending();
}
