package dev.parlour.core.view;

import java.util.Objects;

/**
 * Words in a {@link Text} or beside a {@link Fact} that send a line when they are clicked. Not every front end has a
 * mouse, so the line should be one that a player can also type. Immutable.
 *
 * @since API 2
 */
public final class Action {
    private final String label;
    private final String command;

    private Action(String label, String command) {
        this.label = Objects.requireNonNull(label, "label");
        this.command = Objects.requireNonNull(command, "command");
    }

    /** Returns an action that shows these words and sends this line. */
    public static Action of(String label, String command) {
        return new Action(label, command);
    }

    /** Returns what the player reads. */
    public String label() {
        return label;
    }

    /** Returns the line that it sends. */
    public String command() {
        return command;
    }

    @Override
    public String toString() {
        return label + " [" + command + "]";
    }
}
