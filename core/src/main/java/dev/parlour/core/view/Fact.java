package dev.parlour.core.view;

import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;

/** A labelled value in a {@link Facts} panel. Instances are immutable. */
public final class Fact {
    private final String label;
    private final String value;
    private final Tone tone;
    private final OptionalDouble meter;
    private final List<Action> actions;

    private Fact(String label, String value, Tone tone, OptionalDouble meter, List<Action> actions) {
        this.label = Objects.requireNonNull(label, "label");
        this.value = Objects.requireNonNull(value, "value");
        this.tone = Objects.requireNonNull(tone, "tone");
        this.meter = meter;
        this.actions = List.copyOf(actions);
    }

    /** Returns a fact with a text value. */
    public static Fact of(String label, String value) {
        return new Fact(label, value, Tone.PLAIN, OptionalDouble.empty(), List.of());
    }

    /** Returns a fact with a numeric value. */
    public static Fact of(String label, long value) {
        return of(label, Long.toString(value));
    }

    /**
     * Returns a copy with a progress bar that shows {@code amount} out of {@code full}. Plain text has no bar, so the
     * value should give the same information.
     */
    public Fact withMeter(double amount, double full) {
        double share = amount / full;
        return new Fact(label, value, tone, OptionalDouble.of(share > 0 ? Math.min(1, share) : 0), actions);
    }

    /** Returns a copy with the given tone. */
    public Fact withTone(Tone tone) {
        return new Fact(label, value, tone, meter, actions);
    }

    /**
     * Returns a copy with small buttons, for example to lower and raise a setting. Plain text omits them.
     *
     * @since API 2
     */
    public Fact withActions(List<Action> actions) {
        return new Fact(label, value, tone, meter, actions);
    }

    /**
     * Returns the buttons.
     *
     * @since API 2
     */
    public List<Action> actions() {
        return actions;
    }

    /** Returns the label. */
    public String label() {
        return label;
    }

    /** Returns the value. */
    public String value() {
        return value;
    }

    /** Returns the tone. */
    public Tone tone() {
        return tone;
    }

    /** Returns how full the progress bar is, from 0 to 1, if there is one. */
    public OptionalDouble meter() {
        return meter;
    }

    /** Returns {@code "label: value"}. */
    @Override
    public String toString() {
        return label + ": " + value;
    }
}
