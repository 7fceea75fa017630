package dev.parlour.launcher.session;

import dev.parlour.core.internal.history.JournalEntry;
import dev.parlour.launcher.saves.PlayIdentity;
import java.util.List;

/**
 * A number that changes with each move of a play, but not with the clock's ticks. It is a hash of the journal, so it is
 * the same in every session on that play: closing and resuming one does not make another tab's view stale.
 */
final class Revision {
    private final PlayIdentity identity;
    private final List<JournalEntry> journal;
    private int hashed;
    private int hash;

    /** The journal is a live view. Between two calls of {@link #number} it either grows or shrinks. */
    Revision(PlayIdentity identity, List<JournalEntry> journal) {
        this.identity = identity;
        this.journal = journal;
    }

    int number() {
        if (journal.size() < hashed) {
            hashed = 0;
            hash = 0;
        }
        for (; hashed < journal.size(); hashed++) {
            JournalEntry entry = journal.get(hashed);
            if (entry.kind() != JournalEntry.Kind.TICK) {
                hash = (hash + entry.line().hashCode() + 1) * 0x9E3779B1;
            }
        }
        return (hash + identity.playId().hashCode()) & Integer.MAX_VALUE;
    }
}
