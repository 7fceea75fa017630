package dev.parlour.launcher.saves;

import com.google.common.collect.Comparators;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.history.Recording;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.launcher.saves.PlayLocks.PlayLock;
import dev.parlour.launcher.saves.SaveInfo.Progress;
import dev.parlour.launcher.system.BusyFiles;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The saves folder, which holds the named saves, and in {@code plays/} the autosave of each play. Thread-safe. */
@Singleton
public final class Saves implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Saves.class);

    /** How many finished or never started plays are kept. Unfinished plays are always kept. */
    private static final int IDLE_PLAYS_KEPT = 10;

    private static final Pattern PLAY_NAME = Pattern.compile("[\\w-]+-[0-9]+");

    private final SaveFolder named;
    private final SaveFolder plays;
    private final RecentPlays recent;
    private final PlayLocks locks;

    private final Clock clock;
    private Instant latest = Instant.EPOCH;

    /**
     * The result of writing a named save.
     *
     * @param name as it is listed
     * @param replaced whether there was a save of this name
     * @param keptAs the new name of that save, if it held another play
     */
    public record Written(String name, boolean replaced, Optional<String> keptAs) {}

    @Inject
    public Saves(Folders folders, Clock clock) {
        this.named = new SaveFolder(folders.saves());
        this.plays = new SaveFolder(folders.saves().resolve("plays"));
        this.locks = new PlayLocks(plays.path().resolve(".claims"));
        this.recent = new RecentPlays(plays);
        this.clock = clock;
    }

    /** Returns the named saves, newest first. */
    public List<SaveInfo> named() {
        return named.newestFirst();
    }

    /** Returns all plays, the most recently seen first. */
    public List<SaveInfo> plays() {
        renameHiddenPlays();
        return recent.readAll();
    }

    /** Returns the newest few plays that can be continued. With many plays, it reads only those in the index. */
    public List<SaveInfo> latestToContinue() {
        renameHiddenPlays();
        return toContinue(recent.list()).limit(RecentPlays.ENOUGH).toList();
    }

    /** Returns every play that can be continued and every named save, newest first. */
    public List<SaveInfo> allToContinue() {
        return Stream.concat(toContinue(plays()), named().stream())
                .sorted(SaveInfo.NEWEST_FIRST)
                .toList();
    }

    /** A play without a move counts only if it was the last one seen. */
    private static Stream<SaveInfo> toContinue(List<SaveInfo> newestFirst) {
        return newestFirst.stream()
                .filter(play -> play.progress() == Progress.UNFINISHED
                        || (play.progress() == Progress.NOT_BEGUN
                                && play.seen().isPresent()
                                && play.equals(newestFirst.get(0))));
    }

    /** Returns whether it is a named save, and not a play. */
    public boolean isNamed(SaveInfo save) {
        return named.path().equals(save.file().getParent());
    }

    /** Deletes a named save, or a play that is not open. */
    public void delete(SaveInfo save) throws Failure {
        change(save, "deleted", () -> Files.delete(save.file()));
    }

    /** Renames a named save or a play that is not open, and returns the normalized name. It never overwrites. */
    public String rename(SaveInfo save, String typed) throws Failure {
        String name = SaveNames.normalize(typed);
        if (name.isEmpty()) {
            throw new Failure("Give " + Suggestions.quote(save.name()) + " a name that is not empty.");
        }
        Path target = save.file().resolveSibling(SaveNames.fileName(name));
        if (existing(name).filter(other -> !other.equals(save.file())).isPresent()) {
            throw new Failure("There is a save named " + Suggestions.quote(name)
                    + " already. Choose another name, or delete that one.");
        }
        change(save, "renamed", () -> Files.move(save.file(), target, StandardCopyOption.ATOMIC_MOVE));
        if (!isNamed(save)) {
            recent.add(name);
        }
        return name;
    }

    private void change(SaveInfo save, String how, BusyFiles.Change change) throws Failure {
        String refusal = Suggestions.quote(save.name()) + " can't be " + how + ". ";
        try (PlayLock lock = locks.tryLock(save.name()).orElse(null)) {
            if (lock == null && !isNamed(save)) {
                throw new Failure(refusal + "It is being played. Leave it first.");
            }
            BusyFiles.change(save.file(), change);
        } catch (IOException e) {
            throw new Failure(refusal + Failure.reason(e));
        }
    }

    /** Returns the same as {@link #byName}, or the latest play if the name is empty. */
    public SaveInfo find(String typed) throws Failure {
        String name = SaveNames.normalize(typed);
        if (name.isEmpty()) {
            return recent.list().stream()
                    .findFirst()
                    .orElseThrow(() -> new Failure("There is no play to resume. \"parlour saves\" lists named saves."));
        }
        return byName(name);
    }

    /** Returns the named save with this name, or else the play, ignoring case. */
    public SaveInfo byName(String typed) throws Failure {
        String name = SaveNames.normalize(typed);
        Optional<Path> file = existing(name);
        if (file.isEmpty()) {
            List<String> names = Stream.concat(named.names(), plays.names()).toList();
            throw new Failure("There is no save named " + Suggestions.quote(name) + "."
                    + Suggestions.suggestion(name, names) + " \"parlour saves\" lists them.");
        }
        return SaveInfo.of(file.get());
    }

    /** Writes a named save. One that has the name already is replaced, but is copied first if it holds another play. */
    public Written write(String typed, PlayIdentity identity, Playthrough play, PlayNotes notes) throws Failure {
        String name = SaveNames.normalize(typed);
        Path fresh = named.path().resolve(SaveNames.fileName(name));
        Optional<SaveInfo> old = named.existing(name).map(SaveInfo::of);
        if (old.isEmpty() && plays.existing(name).isPresent()) {
            throw new Failure("Nothing was saved, because " + Suggestions.quote(name)
                    + " is the name of a play. Choose another name.");
        }
        Recording recording = play.recording();
        Path file = old.map(SaveInfo::file).orElse(fresh);
        Optional<String> keptAs = old.filter(
                        save -> !save.identity().map(PlayIdentity::playId).equals(Optional.of(identity.playId())))
                .map(save -> freeName(save.name()));
        Optional<Path> copy = Optional.empty();
        try {
            if (keptAs.isPresent()) {
                copy = Optional.of(Files.copy(file, named.file(keptAs.get()), StandardCopyOption.COPY_ATTRIBUTES));
            }
            new SaveWriter(file).replace(identity, recording, LastSeen.of(play, Optional.of(now()), notes));
            return new Written(SaveNames.name(file), old.isPresent(), keptAs);
        } catch (IOException e) {
            copy.ifPresent(unused -> unused.toFile().delete());
            throw new Failure("Nothing was saved, because " + (old.isPresent() ? file : named.path())
                    + " can't be written. " + Failure.reason(e));
        }
    }

    /** Releases the locks of the plays that are still open, as the end of the process would. */
    @Override
    public void close() {
        locks.releaseAll();
    }

    /** Returns a strictly increasing time, so that plays sort in the order in which they were seen. */
    synchronized Instant now() {
        latest = Comparators.max(clock.instant(), latest.plusNanos(1000));
        return latest;
    }

    private Optional<Path> existing(String name) {
        return named.existing(name).or(() -> plays.existing(name));
    }

    private String freeName(String name) {
        int number = 2;
        while (existing(name + " " + number).isPresent()) {
            number++;
        }
        return name + " " + number;
    }

    /**
     * Renames each play whose name is also that of a named save. Format 1 allowed that, and copying files causes it.
     */
    private void renameHiddenPlays() {
        for (String name : named.names().filter(PLAY_NAME.asMatchPredicate()).toList()) {
            Path hidden = playFile(name.toLowerCase(Locale.ROOT));
            try (PlayLock old =
                    Files.exists(hidden) ? locks.tryLock(SaveNames.name(hidden)).orElse(null) : null) {
                if (old != null) {
                    try (PlayLock fresh =
                            lock(old.name().substring(0, old.name().lastIndexOf('-')), Optional.empty())) {
                        Files.move(hidden, playFile(fresh.name()));
                    }
                }
            } catch (IOException e) {
                log.warn("The play {} stays hidden by a save of the same name", name, e);
            }
        }
    }

    Path playFile(String name) {
        return plays.file(name);
    }

    void noteRecent(String playName) {
        recent.add(playName);
    }

    /** Locks the name of the resumed play if it is free, or else a new name such as {@code city-3}. */
    PlayLock lock(String gameId, Optional<SaveInfo> resumed) throws IOException {
        if (resumed.isPresent()
                && resumed.get().file().equals(playFile(resumed.get().name()))) {
            Optional<PlayLock> lock = locks.tryLock(resumed.get().name());
            if (lock.isPresent()) {
                // Another launcher may have changed the file between our reading it and locking it.
                if (SaveInfo.of(resumed.get().file())
                        .fileTime()
                        .equals(resumed.get().fileTime())) {
                    return lock.get();
                }
                lock.get().close();
            }
        }
        int number = plays.names()
                .filter(Pattern.compile(gameId + "-[0-9]{1,9}").asMatchPredicate())
                .mapToInt(name -> Integer.parseInt(name.substring(gameId.length() + 1)))
                .max()
                .orElse(0);
        while (true) {
            Optional<PlayLock> lock = locks.tryLock(gameId + "-" + ++number);
            if (lock.isPresent() && existing(lock.get().name()).isEmpty()) {
                return lock.get();
            }
            lock.ifPresent(PlayLock::close);
        }
    }

    /** Deletes old plays that are finished or have no move, and temporary files left by a crash. */
    void deleteOldFiles() {
        List<SaveInfo> idle = recent.list().stream()
                .filter(Saves::isIdle)
                .skip(IDLE_PLAYS_KEPT)
                .toList();
        try {
            for (SaveInfo play : idle) {
                Optional<PlayLock> lock = locks.tryLock(play.name());
                try {
                    if (lock.isPresent() && isIdle(SaveInfo.of(play.file()))) {
                        Files.deleteIfExists(play.file());
                    }
                } finally {
                    lock.ifPresent(PlayLock::close);
                }
            }
            named.deleteOldTempFiles();
            plays.deleteOldTempFiles();
        } catch (IOException e) {
            log.debug("Old plays could not be deleted", e);
        }
    }

    private static boolean isIdle(SaveInfo play) {
        return play.progress() != Progress.UNFINISHED && play.progress() != Progress.UNREADABLE;
    }
}
