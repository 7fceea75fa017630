package dev.parlour.core;

import dev.parlour.core.view.View;
import java.util.List;

/**
 * The state of one game in progress.
 *
 * <p>Commands modify the state; the methods of this interface must not. The host never calls a state or its view from
 * two threads at once, so neither needs synchronization.
 */
public interface State {

    /**
     * Returns whether the game is in progress, won or lost. After it ends, the host runs only
     * {@linkplain Usage#readOnly read-only} commands and the ending's
     * {@linkplain Ending#withContinuation continuation}.
     */
    Status status();

    /** Returns what the player can do now. The host shows the choices as buttons, or as a menu numbered from 1. */
    List<Choice> choices();

    /** Returns what to display. It must not contain anything that is hidden from the player. */
    View view();

    /** Returns the paragraphs to show when a game starts or is loaded. By default there are none. */
    default List<String> intro() {
        return List.of();
    }
}
