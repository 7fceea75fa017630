package dev.parlour.core;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One entry of a game's menu, which a player picks by its number, its label or a click. Immutable. */
public final class Choice {
    private final String label;
    private final String command;
    private final boolean available;
    private final @Nullable PadKey padKey;

    private Choice(String label, String command, boolean available, @Nullable PadKey padKey) {
        this.label = Objects.requireNonNull(label, "label");
        this.command = Objects.requireNonNull(command, "command");
        this.available = available;
        this.padKey = padKey;
    }

    /** Returns a choice that sends this line, which may be one of the host's, such as {@code quit}. */
    public static Choice of(String label, String command) {
        return new Choice(label, command, true, null);
    }

    /** Returns a copy marked as leading nowhere now. It keeps its number, and its command can still say why not. */
    public Choice unavailable() {
        return new Choice(label, command, false, padKey);
    }

    /**
     * Returns a copy that the terminal screen and the page draw at a fixed place in a pad. It keeps its number, and the
     * other front ends list it as usual. Give each choice of a menu a place of its own.
     *
     * @since API 2
     */
    public Choice onPad(PadKey key) {
        return new Choice(label, command, available, Objects.requireNonNull(key, "key"));
    }

    /**
     * Returns its place in the pad, if it has one.
     *
     * @since API 2
     */
    public Optional<PadKey> padKey() {
        return Optional.ofNullable(padKey);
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
                && available == that.available
                && Objects.equals(padKey, that.padKey);
    }

    @Override
    public int hashCode() {
        return Objects.hash(label, command, available, padKey);
    }

    @Override
    public String toString() {
        return label + " [" + command + (available ? "]" : ", unavailable]");
    }
}
