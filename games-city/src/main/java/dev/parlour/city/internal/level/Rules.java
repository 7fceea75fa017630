package dev.parlour.city.internal.level;

import java.util.Locale;

/** The rules that one city is played by. All but the classic ones are the sniff rules, or add to them. */
public enum Rules {
    CLASSIC(0, 0),
    SNIFF(0, 0),
    /** Stored cheese pays for hints and rescues, and what is left is the score. */
    WINTER(1, 5),
    /** Every rescue is free. */
    GUIDED(0, 0);

    /** The cheese that a hint costs. */
    public final int hintPrice;

    /** The cheese that a rescue costs. */
    public final int rescuePrice;

    Rules(int hintPrice, int rescuePrice) {
        this.hintPrice = hintPrice;
        this.rescuePrice = rescuePrice;
    }

    /** Returns whether Acqueline pulls Suzie out of a trap, if the price can be paid. */
    public boolean hasRescues() {
        return this == WINTER || this == GUIDED;
    }

    /** Returns the line of a level file that selects them. The classic rules are selected by having none. */
    public String line() {
        return "rules " + name().toLowerCase(Locale.ROOT);
    }
}
