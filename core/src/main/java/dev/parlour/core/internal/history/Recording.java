package dev.parlour.core.internal.history;

import java.util.List;
import java.util.Optional;

/**
 * A play as a save holds it.
 *
 * @param base the snapshot that the journal starts from, if the play began under other rules
 * @param snapshots short cuts into the journal, oldest first
 * @param viewHash of the view after the last entry
 */
public record Recording(
        String worldText,
        long seed,
        int rulesVersion,
        Optional<String> base,
        List<JournalEntry> journal,
        List<Checkpoint> snapshots,
        Optional<String> viewHash) {}
