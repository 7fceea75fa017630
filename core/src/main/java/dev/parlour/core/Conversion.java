package dev.parlour.core;

import java.util.List;
import java.util.Objects;

/** A player's file as the game's own world text, with what could not be carried over. Immutable. */
public final class Conversion {
    private final String text;
    private final List<Finding> findings;

    private Conversion(String text, List<Finding> findings) {
        this.text = Objects.requireNonNull(text, "text");
        this.findings = List.copyOf(findings);
    }

    /** Returns a conversion whose findings the player sees before the world is used. */
    public static Conversion of(String text, List<Finding> findings) {
        return new Conversion(text, findings);
    }

    /** Returns the world text. */
    public String text() {
        return text;
    }

    /** Returns what was lost or guessed. */
    public List<Finding> findings() {
        return findings;
    }
}
