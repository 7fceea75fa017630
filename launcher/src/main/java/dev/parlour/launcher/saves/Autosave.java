package dev.parlour.launcher.saves;

import dev.parlour.core.Status;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.history.JournalEntry;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.launcher.saves.PlayLocks.PlayLock;
import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/**
 * Keeps one play's file up with its journal. A command costs one short append. Now and then the file is written anew
 * with a snapshot, which keeps it small and quick to resume.
 */
public final class Autosave implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Autosave.class);
    private static final int MOST_APPENDS = 5000;
    private static final int APPENDS_BETWEEN_RETRIES = 20;
    private static final long SHORT_REPLAY_NANOS = Duration.ofSeconds(2).toNanos();
    private static final int REPLAY_PER_REWRITE = 20;

    private final Saves saves;
    private final Playthrough play;
    private final String title;
    private final Optional<SaveInfo> resumed;
    private @Nullable PlayLock lock;

    /** Null whenever the file may not end in a whole line of ours, so that nothing is appended to it. */
    private @Nullable SaveWriter writer;

    private int entries;
    private int appends;
    private long replayNanos;
    private long rewriteNanos;
    private boolean hasWarned;

    /** Goes on in the file of the {@code resumed} play if nobody else is using it, and else in a new one. */
    public Autosave(Saves saves, Playthrough play, String title, Optional<SaveInfo> resumed) {
        this.saves = saves;
        this.play = play;
        this.title = title;
        this.resumed = resumed;
        this.entries = play.journal().size();
    }

    /** Returns the name that resumes this play; empty while it could not be written. */
    public Optional<String> name() {
        return Optional.ofNullable(lock).map(PlayLock::name);
    }

    /** Writes the file for the first time. Returns a warning if that fails. */
    public Optional<String> begin() {
        return trying(this::rewrite);
    }

    /**
     * Writes what the last line did to the journal, if anything. Returns a warning the first time that fails.
     *
     * @param tookNanos how long the line took, which is what replaying it would cost
     */
    public Optional<String> update(long tookNanos) {
        List<JournalEntry> journal = play.journal();
        if (journal.size() == entries) {
            return Optional.empty();
        }
        List<SaveLine> lines = new ArrayList<>(
                journal.size() < entries
                        ? List.of(SaveWriter.back(journal.size()))
                        : SaveWriter.entries(journal.subList(entries, journal.size())));
        entries = journal.size();
        appends++;
        replayNanos += tookNanos;
        return trying(() -> {
            append(lines);
            if (writer == null ? appends >= APPENDS_BETWEEN_RETRIES : isRewriteDue()) {
                rewrite();
            }
        });
    }

    /** Writes the file a last time, with a snapshot, and lets others have it. */
    @Override
    public void close() {
        if (appends > 0 || writer == null) {
            trying(this::rewrite).ifPresent(log::warn);
        }
        if (lock != null) {
            lock.close();
        }
        saves.tidyUp();
    }

    private boolean isRewriteDue() {
        return appends >= MOST_APPENDS || replayNanos > Math.max(SHORT_REPLAY_NANOS, REPLAY_PER_REWRITE * rewriteNanos);
    }

    private void append(List<SaveLine> lines) throws IOException {
        SaveWriter sound = writer;
        if (sound == null) {
            return;
        }
        try {
            Optional<String> viewHash = play.viewHash();
            if (viewHash.isPresent() || play.status() != Status.PLAYING) {
                lines.add(SaveWriter.seen(play.status(), entries, viewHash));
            }
        } catch (GameFault | CancellationException e) {
            log.debug("The command is saved without a check of its view", e);
        }
        writer = null;
        sound.append(lines);
        writer = sound;
    }

    private void rewrite() throws IOException {
        long began = System.nanoTime();
        appends = 0;
        replayNanos = 0;
        if (lock == null) {
            lock = saves.lock(play.setup().entry().info().id(), resumed);
        }
        SaveWriter fresh = new SaveWriter(saves.playFile(lock.name()));
        fresh.replace(Save.of(play, title));
        writer = fresh;
        rewriteNanos = System.nanoTime() - began;
    }

    private interface Writing {
        void run() throws IOException;
    }

    private Optional<String> trying(Writing writing) {
        try {
            writing.run();
            return Optional.empty();
        } catch (IOException | GameFault | CancellationException e) {
            // A failed rewrite leaves the old file whole, and appending to it goes on.
            boolean warn = writer == null && !hasWarned;
            log.atLevel(warn ? Level.WARN : Level.DEBUG).setCause(e).log("Autosave failed");
            hasWarned |= warn;
            String reason = e instanceof IOException failed ? " " + Failure.reason(failed) : "";
            return warn
                    ? Optional.of("Warning: this game can't be saved." + reason
                            + " You can play on, but may not be able to resume.")
                    : Optional.empty();
        }
    }
}
