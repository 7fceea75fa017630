package dev.parlour.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One entry of a game's menu, which a player picks by its number, its label or a click. Immutable. */
public final class Choice {
    private final String label;
    private final String command;
    private final boolean available;

    private Choice(String label, String command, boolean available) {
        this.label = Objects.requireNonNull(label, "label");
        this.command = Objects.requireNonNull(command, "command");
        this.available = available;
    }

    /** Returns a choice that sends this line, which may be one of the host's, such as {@code quit}. */
    public static Choice of(String label, String command) {
        return new Choice(label, command, true);
    }

    /** Returns a copy marked as leading nowhere now. It keeps its number, and its command can still say why not. */
    public Choice unavailable() {
        return new Choice(label, command, false);
    }

    /** Returns what the player reads. */
    public String label() {
        return label;
    }

    /** Returns the line that it sends. */
    public String command() {
        return command;
    }

    /** Returns false if it is marked as leading nowhere. */
    public boolean isAvailable() {
        return available;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Choice that
                && label.equals(that.label)
                && command.equals(that.command)
                && available == that.available;
    }

    @Override
    public int hashCode() {
        return Objects.hash(label, command, available);
    }

    @Override
    public String toString() {
        return label + " [" + command + (available ? "]" : ", unavailable]");
    }
}
