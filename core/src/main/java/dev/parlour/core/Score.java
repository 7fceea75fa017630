package dev.parlour.core;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One labelled number of an {@link Ending}, and which way is better. Immutable.
 *
 * @since API 2
 */
public final class Score {
    private final String label;
    private final long value;
    private final boolean higherIsBetter;
    private final OptionalInt player;

    private Score(String label, long value, boolean higherIsBetter, OptionalInt player) {
        this.label = requireNonNull(label, "label");
        this.value = value;
        this.higherIsBetter = higherIsBetter;
        this.player = player;
    }

    /** Returns a score such as points or population. */
    public static Score higherIsBetter(String label, long value) {
        return new Score(label, value, true, OptionalInt.empty());
    }

    /** Returns a score such as moves or penalties. */
    public static Score lowerIsBetter(String label, long value) {
        return new Score(label, value, false, OptionalInt.empty());
    }

    /** Returns a copy that belongs to one player, counted from 0. Computer players try to improve their own. */
    public Score forPlayer(int player) {
        return new Score(label, value, higherIsBetter, OptionalInt.of(player));
    }

    /** Returns what is counted, such as {@code "Moves"}. */
    public String label() {
        return label;
    }

    /** Returns the number. */
    public long value() {
        return value;
    }

    /** Returns true if more is better, and false if less is. */
    public boolean isHigherBetter() {
        return higherIsBetter;
    }

    /** Returns the player whom it belongs to; empty if it is the whole game's. */
    public OptionalInt player() {
        return player;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Score that
                && label.equals(that.label)
                && value == that.value
                && higherIsBetter == that.higherIsBetter
                && player.equals(that.player);
    }

    @Override
    public int hashCode() {
        return Objects.hash(label, value, higherIsBetter, player);
    }

    @Override
    public String toString() {
        return label + (player.isPresent() ? " of player " + player.getAsInt() : "") + ": " + value;
    }
}
