package dev.parlour.core;

import dev.parlour.core.view.View;
import java.util.List;

/**
 * One game in progress. Commands may change it; the methods here must not. The host makes its calls on a state and its
 * view one at a time, so neither needs locks.
 */
public interface State {

    /** Returns whether the game goes on. Once it is won or lost, the host runs only {@linkplain Usage#readOnly read-only} commands and an {@link Ending#continuation}. */
    Status status();

    /** Returns what the player can do now: the menu, numbered from 1, the buttons, and a bot's moves. */
    List<Choice> choices();

    /** Returns how things stand. It must hold nothing that the player may not know. */
    View view();

    /** Returns the paragraphs to read when a game starts or is loaded. */
    default List<String> intro() {
        return List.of();
    }
}
