package dev.parlour.core;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A labelled number in an {@link Ending}, for which either higher or lower is better. The host keeps each world's best
 * scores. Instances are immutable.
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

    /** Returns a score that players want to maximize, such as points or population. */
    public static Score higherIsBetter(String label, long value) {
        return new Score(label, value, true, OptionalInt.empty());
    }

    /** Returns a score that players want to minimize, such as moves or penalties. */
    public static Score lowerIsBetter(String label, long value) {
        return new Score(label, value, false, OptionalInt.empty());
    }

    /**
     * Returns a copy that belongs to one player. If every player has a score, computer players try to improve their
     * own.
     *
     * @param player an index into {@link TurnBased#players}
     */
    public Score forPlayer(int player) {
        return new Score(label, value, higherIsBetter, OptionalInt.of(player));
    }

    /** Returns the label, such as {@code "Moves"}. */
    public String label() {
        return label;
    }

    /** Returns the score's value. */
    public long value() {
        return value;
    }

    /** Returns true if a higher value is better, and false if a lower one is. */
    public boolean isHigherBetter() {
        return higherIsBetter;
    }

    /** Returns the index of the player that this score belongs to, or empty if it is for the whole game. */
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
