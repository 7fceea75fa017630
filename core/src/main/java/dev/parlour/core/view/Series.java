package dev.parlour.core.view;

import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** One line in a {@link Chart}: integer values at equal intervals of time, oldest first. Instances are immutable. */
public final class Series {
    private final String name;
    private final Tone tone;
    private final List<Long> values;

    private Series(String name, Tone tone, List<Long> values) {
        this.name = Objects.requireNonNull(name, "name");
        this.tone = Objects.requireNonNull(tone, "tone");
        this.values = List.copyOf(values);
    }

    /** Returns a series. No more than a few hundred values can be displayed. */
    public static Series of(String name, Tone tone, List<Long> values) {
        return new Series(name, tone, values);
    }

    /** Returns the name of the series. */
    public String name() {
        return name;
    }

    /** Returns the tone. */
    public Tone tone() {
        return tone;
    }

    /** Returns the values. */
    public List<Long> values() {
        return values;
    }

    String summary() {
        if (values.isEmpty()) {
            return "nothing yet";
        }
        return "from " + values.get(0) + " to " + values.get(values.size() - 1) + " (lowest " + Collections.min(values)
                + ", highest " + Collections.max(values) + ")";
    }
}
