package dev.parlour.launcher.saves;

import java.util.Locale;

/** How a play ended for the humans in it. Saves and records both store it as its {@link #word}. */
public enum Verdict {
    WON,
    LOST,
    DRAWN;

    /** Parses a {@link #word}, or throws {@link IllegalArgumentException}. */
    public static Verdict parse(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
