package dev.parlour.core;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An entry in a game's menu, which the player selects by its number, by its label or with a click. Instances are
 * immutable.
 */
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

    /** Returns a choice that sends the given command line. This may be a host command, such as {@code quit}. */
    public static Choice of(String label, String command) {
        return new Choice(label, command, true, null);
    }

    /**
     * Returns a copy that is shown as disabled. It keeps its menu number, and selecting it still sends its command,
     * which can explain why it is unavailable.
     */
    public Choice unavailable() {
        return new Choice(label, command, false, padKey);
    }

    /**
     * Returns a copy that the full-screen terminal and the web page draw at a fixed position in a 3 by 3 keypad. It
     * keeps its menu number, and other user interfaces list it as usual. No two choices in a menu should share a
     * position.
     *
     * @since API 2
     */
    public Choice onPad(PadKey key) {
        return new Choice(label, command, available, Objects.requireNonNull(key, "key"));
    }

    /**
     * Returns this choice's position in the keypad, if it has one.
     *
     * @since API 2
     */
    public Optional<PadKey> padKey() {
        return Optional.ofNullable(padKey);
    }

    /** Returns the text that the player sees. */
    public String label() {
        return label;
    }

    /** Returns the command line that this choice sends. */
    public String command() {
        return command;
    }

    /** Returns false if this choice was marked {@linkplain #unavailable unavailable}. */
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
