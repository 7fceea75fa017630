package dev.parlour.core.internal.history;

/** One accepted line of a journal, after the game's rewriting and with a menu number replaced by its command. */
public record JournalEntry(Kind kind, String line) {

    /** A restart is recorded as an ordinary entry, so that it can be undone. */
    public static final JournalEntry RESTART = new JournalEntry(Kind.RESTART, "restart");

    /** Returns whether replaying this entry runs one of the game's commands. */
    public boolean isCommand() {
        return kind != Kind.RESTART;
    }

    /** How an entry is grouped into undo steps. */
    public enum Kind {
        /** One step. */
        MOVE,
        /** Part of the previous step. */
        NOTE,
        /** A computer player's move. It goes with the step before, so that undo returns to a human's turn. */
        COMPUTER,
        /** A clock command. Consecutive ticks are one step. */
        TICK,
        /** One step, back to the first state. */
        RESTART
    }
}
