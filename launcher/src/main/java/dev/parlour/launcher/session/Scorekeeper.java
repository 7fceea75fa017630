package dev.parlour.launcher.session;

import dev.parlour.core.Ending;
import dev.parlour.core.Status;
import dev.parlour.core.internal.history.JournalEntry;
import dev.parlour.core.internal.search.ComputerPlayers;
import dev.parlour.launcher.records.PlayEvent;
import dev.parlour.launcher.records.RecordKey;
import dev.parlour.launcher.records.Records;
import dev.parlour.launcher.saves.PlayIdentity;
import dev.parlour.launcher.saves.PlayNotes;
import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reports one play's first move and its endings to the {@link Records}. A play without a human is not recorded. */
final class Scorekeeper {
    private static final Logger log = LoggerFactory.getLogger(Scorekeeper.class);

    private final Records records;
    private final PlayIdentity identity;
    private final Seating seating;
    private final int firstEntries;
    private boolean hasReported;
    private boolean wasOver;
    private List<String> newBests = List.of();

    Scorekeeper(Records records, PlayIdentity identity, Seating seating) {
        this.records = records;
        this.identity = identity;
        this.seating = seating;
        firstEntries = seating.play.journal().size();
        wasOver = seating.play.status() != Status.PLAYING;
    }

    /** Records what the last turn did, if anything. Returns a warning if an ending could not be recorded. */
    Optional<String> update(PlayTracker tracker) {
        List<JournalEntry> journal = seating.play.journal();
        boolean isOver = seating.play.status() != Status.PLAYING;
        boolean hasEnded = isOver && !wasOver;
        boolean hasBegun = !hasReported
                && journal.size() > firstEntries
                && journal.get(journal.size() - 1).kind() != JournalEntry.Kind.COMPUTER;
        wasOver = isOver;
        newBests = isOver ? newBests : List.of();
        if ((!hasEnded && !hasBegun)
                || !(seating.players().isEmpty() || seating.players().contains(ComputerPlayers.HUMAN))) {
            return Optional.empty();
        }
        hasReported = true;
        try {
            newBests = records.add(new PlayEvent(
                    identity.playId(),
                    RecordKey.of(identity, seating.play.setup().worldText()),
                    identity.worldTitle(),
                    hasEnded ? Optional.of(result(tracker.notes())) : Optional.empty()));
            return Optional.empty();
        } catch (IOException e) {
            log.warn("A play was not recorded", e);
            return Optional.of("Warning: this result could not be added to your records. " + Failure.reason(e))
                    .filter(any -> hasEnded);
        }
    }

    /** Returns a description of each new best that the current ending has set. */
    List<String> newBests() {
        return newBests;
    }

    /** Refreshes the menu's cache of the records now, so that the next start does not have to. */
    void close() {
        if (hasReported) {
            records.progress();
        }
    }

    private PlayEvent.Result result(PlayNotes notes) {
        Ending ending = seating.ending().orElseThrow();
        return new PlayEvent.Result(
                seating.verdict(ending), notes.millis(), notes.usedUndo(), seating.humanScores(ending));
    }
}
