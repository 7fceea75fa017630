package dev.parlour.core.internal.history;

/** One accepted line of a journal, after the game's rewriting and with a menu number replaced by its command. */
public record JournalEntry(Kind kind, String line) {

    /** Starting again is an entry like any other, so that it can be undone. */
    public static final JournalEntry RESTART = new JournalEntry(Kind.RESTART, "restart");

    /** Returns whether replaying it takes a command of the game. */
    public boolean isCommand() {
        return kind != Kind.RESTART;
    }

    /** What an entry means to undo. */
    public enum Kind {
        /** One step. */
        MOVE,
        /** No step of its own: it goes with the one before. */
        NOTE,
        /** A computer player's move. It goes with the step before, so that undo returns to a human's turn. */
        COMPUTER,
        /** The clock's command. A run of them is one step. */
        TICK,
        /** One step, back to the first state. */
        RESTART
    }
}
