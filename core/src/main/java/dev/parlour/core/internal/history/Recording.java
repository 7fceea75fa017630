package dev.parlour.core.internal.history;

import java.util.List;
import java.util.Optional;

/**
 * The contents of a save.
 *
 * @param base the snapshot that the journal starts from, if the play began under other rules
 * @param snapshots the checkpoints within the journal, oldest first
 * @param viewHash the hash of the view after the last entry
 */
public record Recording(
        String worldText,
        long seed,
        int rulesVersion,
        Optional<String> base,
        List<JournalEntry> journal,
        List<Checkpoint> snapshots,
        Optional<String> viewHash) {}
