package dev.parlour.launcher.saves;

import com.google.common.base.Ticker;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.history.JournalEntry;
import dev.parlour.core.internal.history.Recording;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.launcher.saves.PlayLocks.PlayLock;
import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/**
 * Keeps the file of one play up to date with its journal. Each command costs one short append. From time to time the
 * file is rewritten with snapshots, which keeps it small and quick to resume. Only the game thread may call this class,
 * except for {@link #abandon}.
 */
public final class Autosave {
    private static final Logger log = LoggerFactory.getLogger(Autosave.class);
    private static final int MAX_APPENDS = 5000;
    private static final int APPENDS_BETWEEN_RETRIES = 20;
    private static final long SHORT_REPLAY_NANOS = Duration.ofSeconds(2).toNanos();
    private static final long QUICK_REWRITE_NANOS = Duration.ofMillis(200).toNanos();
    private static final int REPLAY_PER_REWRITE = 20;

    private interface Writing {
        void run() throws IOException;
    }

    private final Saves saves;
    private final Ticker ticker;
    private final Playthrough play;
    private final PlayIdentity identity;
    private final Supplier<PlayNotes> notes;
    private final Optional<SaveInfo> resumed;
    private volatile @Nullable PlayLock lock;
    private volatile boolean isAbandoned;

    /** Null whenever the file might not end in a complete line written here, so that nothing is appended to it. */
    private @Nullable SaveWriter writer;

    private Optional<Instant> seen = Optional.empty();
    private List<String> recentWritten = List.of();
    private int entries;
    private int appends;
    private long replayNanos;
    private long rewriteNanos;

    /** Why the file is behind the journal. It is empty while the file is up to date. */
    private Optional<String> problem = Optional.empty();

    private int unsavedCommands;

    /** Continues in the file of the {@code resumed} play if no other launcher is using it, or else in a new file. */
    public Autosave(
            Saves saves,
            Ticker ticker,
            Playthrough play,
            PlayIdentity identity,
            Supplier<PlayNotes> notes,
            Optional<SaveInfo> resumed) {
        this.notes = notes;
        this.saves = saves;
        this.ticker = ticker;
        this.play = play;
        this.identity = identity;
        this.resumed = resumed;
        this.entries = play.journal().size();
    }

    /** Returns the name that resumes this play; empty while it could not be written. */
    public Optional<String> name() {
        return Optional.ofNullable(lock).map(PlayLock::name);
    }

    /**
     * Writes the file for the first time. Returns a warning if that fails.
     *
     * @param isLatest whether this becomes the play to continue at once, and not only with its first move
     */
    public Optional<String> begin(boolean isLatest) {
        seen = isLatest ? Optional.of(saves.now()) : Optional.empty();
        return attempt(this::rewrite);
    }

    /**
     * Records that the player sees the play now, and writes any change to the journal. Returns a message when writing
     * starts to fail, and when it works again.
     *
     * @param tookNanos how long the line took, which is what replaying it would cost
     */
    public Optional<String> update(long tookNanos) {
        List<JournalEntry> journal = play.journal();
        if (journal.size() == entries) {
            seen = seen.map(earlier -> saves.now());
            return Optional.empty();
        }
        seen = Optional.of(saves.now());
        List<SaveLine> lines = new ArrayList<>(
                journal.size() < entries
                        ? List.of(SaveWriter.back(journal.size()))
                        : SaveWriter.entries(journal.subList(entries, journal.size())));
        entries = journal.size();
        appends++;
        unsavedCommands++;
        replayNanos += tookNanos;
        return attempt(() -> {
            try {
                append(lines);
            } catch (IOException e) {
                log.debug("Appending failed. A rewritten file is smaller and may still fit", e);
                appends = APPENDS_BETWEEN_RETRIES;
            }
            if (writer == null ? isRetryDue() : isRewriteDue()) {
                rewrite();
            }
        });
    }

    /**
     * Writes the file for the last time, with a snapshot, and releases its lock.
     *
     * @throws Failure if moves are lost
     */
    public void close() throws Failure {
        attempt(() -> {
            if (appends > 0 || writer == null) {
                rewrite();
            } else {
                append(new ArrayList<>());
            }
        });
        abandon();
        saves.deleteOldFiles();
        if (unsavedCommands > 0) {
            throw new Failure("The last " + (unsavedCommands == 1 ? "move" : unsavedCommands + " moves") + " of "
                    + identity.title() + " could not be saved. " + problem.orElse(""));
        }
    }

    /** Releases the lock without writing, and never writes the file again. Any thread may call it. */
    public synchronized void abandon() {
        PlayLock held = lock;
        if (held != null && !isAbandoned) {
            held.close();
        }
        isAbandoned = true;
    }

    /** After a failure, every command retries, unless an attempt is so slow that this would slow down the game. */
    private boolean isRetryDue() {
        return rewriteNanos < QUICK_REWRITE_NANOS || appends >= APPENDS_BETWEEN_RETRIES;
    }

    private boolean isRewriteDue() {
        return appends >= MAX_APPENDS || replayNanos > Math.max(SHORT_REPLAY_NANOS, REPLAY_PER_REWRITE * rewriteNanos);
    }

    private void append(List<SaveLine> lines) throws IOException {
        SaveWriter current = writer;
        if (current == null) {
            return;
        }
        writer = null;
        LastSeen last = LastSeen.of(play, seen, notes.get());
        if (!last.notes().recent().equals(recentWritten)) {
            lines.add(last.recentLine());
        }
        recentWritten = last.notes().recent();
        lines.add(last.line());
        write(current, () -> current.append(lines));
    }

    private void rewrite() throws IOException {
        long began = ticker.read();
        appends = 0;
        replayNanos = 0;
        Recording recording = play.recording();
        LastSeen last = LastSeen.of(play, seen, notes.get());
        recentWritten = last.notes().recent();
        PlayLock held = lock == null ? saves.lock(identity.gameId(), resumed) : lock;
        lock = held;
        SaveWriter fresh = new SaveWriter(saves.playFile(held.name()));
        try {
            write(fresh, () -> fresh.replace(identity, recording, last));
            saves.noteRecent(held.name());
        } finally {
            // Time spent waiting for a busy file counts too. Otherwise every move would wait for it.
            rewriteNanos = ticker.read() - began;
        }
    }

    /** This never calls into the game, so {@link #abandon} can't be blocked by a game that hangs. */
    private synchronized void write(SaveWriter with, Writing writing) throws IOException {
        if (!isAbandoned) {
            writing.run();
        }
        writer = with;
        unsavedCommands = 0;
    }

    private Optional<String> attempt(Writing writing) {
        boolean wasSaving = problem.isEmpty();
        try {
            writing.run();
        } catch (IOException | GameFault | CancellationException e) {
            log.atLevel(wasSaving ? Level.WARN : Level.DEBUG).setCause(e).log("Autosave failed");
            problem = Optional.of(
                    e instanceof IOException failed
                            ? Failure.reason(failed)
                            : "The game failed to describe its state.");
        }
        // A failed rewrite leaves the old file intact, so appending can continue.
        if (writer != null) {
            problem = Optional.empty();
            return wasSaving ? Optional.empty() : Optional.of("This game is being saved again, and no move was lost.");
        }
        return problem.filter(any -> wasSaving)
                .map(reason -> "Warning: this game can't be saved. " + reason
                        + " You can play on, but may not be able to resume.");
    }
}
