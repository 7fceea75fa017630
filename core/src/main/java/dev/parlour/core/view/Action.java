package dev.parlour.core.view;

import java.util.Objects;

/**
 * A clickable label in a {@link Text} panel or beside a {@link Fact}. Not every user interface has a mouse, so its
 * command should also be easy to type. Instances are immutable.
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

    /** Returns an action that shows a label, and sends the given command line when it is clicked. */
    public static Action of(String label, String command) {
        return new Action(label, command);
    }

    /** Returns the text that the player sees. */
    public String label() {
        return label;
    }

    /** Returns the command line that a click sends. */
    public String command() {
        return command;
    }

    @Override
    public String toString() {
        return label + " [" + command + "]";
    }
}
