package dev.parlour.core;

import java.util.List;
import java.util.Objects;

/**
 * The result of {@linkplain Game#convert converting} a player's file to a game's own world format. Instances are
 * immutable.
 */
public final class Conversion {
    private final String text;
    private final List<Finding> findings;

    private Conversion(String text, List<Finding> findings) {
        this.text = Objects.requireNonNull(text, "text");
        this.findings = List.copyOf(findings);
    }

    /** Returns a conversion with the given world text. The player sees the findings before the world is used. */
    public static Conversion of(String text, List<Finding> findings) {
        return new Conversion(text, findings);
    }

    /** Returns the converted world text. */
    public String text() {
        return text;
    }

    /** Returns the findings that describe what the conversion omitted or had to guess. */
    public List<Finding> findings() {
        return findings;
    }
}
