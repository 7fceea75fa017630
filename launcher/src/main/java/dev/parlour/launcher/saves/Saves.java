package dev.parlour.launcher.saves;

import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.saves.PlayLocks.PlayLock;
import dev.parlour.launcher.saves.SaveInfo.Progress;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The saves folder: named saves at its top, and in {@code plays/} the journal that each play keeps. Thread-safe. */
@Singleton
public final class Saves {
    private static final Logger log = LoggerFactory.getLogger(Saves.class);

    /** How many plays are kept of those that are over or never begun. Unfinished ones are all kept. */
    private static final int IDLE_PLAYS_KEPT = 10;

    private final SaveFolder named;
    private final SaveFolder plays;
    private final PlayLocks locks;

    @Inject
    public Saves(Folders folders) {
        this.named = new SaveFolder(folders.saves());
        this.plays = new SaveFolder(folders.saves().resolve("plays"));
        this.locks = new PlayLocks(plays.path().resolve(".claims"));
    }

    /** Returns the named saves, newest first. */
    public List<SaveInfo> named() {
        return named.newestFirst().toList();
    }

    /** Returns the plays, newest first. */
    public List<SaveInfo> plays() {
        return plays.newestFirst().toList();
    }

    /** Returns the newest plays that can be gone on with, reading no more files than it takes to find them. */
    public List<SaveInfo> toContinue(int most) {
        return plays.newestFirst().filter(SaveInfo::canContinue).limit(most).toList();
    }

    /** Returns the named save or else the play of this name, in any letter case; the latest play for an empty name. */
    public SaveInfo find(String typed) throws Failure {
        String name = SaveNames.tidy(typed);
        if (name.isEmpty()) {
            return plays.newestFirst()
                    .findFirst()
                    .orElseThrow(() -> new Failure("There is no play to resume. \"parlour saves\" lists named saves."));
        }
        Optional<Path> file = named.existing(name).or(() -> plays.existing(name));
        if (file.isEmpty()) {
            List<String> names = Stream.concat(named.names(), plays.names()).toList();
            throw new Failure("There is no save named " + Suggestions.quote(name) + "."
                    + Suggestions.suggestion(name, names) + " \"parlour saves\" lists them.");
        }
        return SaveInfo.of(file.get());
    }

    /** Writes a named save, in place of any that has the name. Returns the name as it is listed. */
    public String write(String typed, Save save) throws Failure {
        String name = SaveNames.tidy(typed);
        Path fresh = named.path().resolve(SaveNames.fileName(name));
        Path file = named.existing(name).orElse(fresh);
        try {
            new SaveWriter(file).replace(save);
            return SaveNames.name(file);
        } catch (IOException e) {
            throw new Failure("Nothing was saved, because " + named.path() + " can't be written. " + Failure.reason(e));
        }
    }

    Path playFile(String name) {
        return plays.path().resolve(name + SaveNames.ENDING);
    }

    /** PlayLocks the name of a play to go on with if that is free, and else a new name such as {@code city-3}. */
    PlayLock lock(String gameId, Optional<SaveInfo> resumed) throws IOException {
        if (resumed.isPresent()
                && resumed.get().file().equals(playFile(resumed.get().name()))) {
            Optional<PlayLock> lock = locks.tryLock(resumed.get().name());
            if (lock.isPresent()) {
                // Its last owner may have played on between our reading it and locking it.
                if (SaveInfo.of(resumed.get().file())
                        .time()
                        .equals(resumed.get().time())) {
                    return lock.get();
                }
                lock.get().close();
            }
        }
        int number = plays.names()
                .filter(name -> name.matches(gameId + "-[0-9]{1,9}"))
                .mapToInt(name -> Integer.parseInt(name.substring(gameId.length() + 1)))
                .max()
                .orElse(0);
        while (true) {
            Optional<PlayLock> lock = locks.tryLock(gameId + "-" + ++number);
            if (lock.isPresent() && !Files.exists(playFile(lock.get().name()))) {
                return lock.get();
            }
            lock.ifPresent(PlayLock::close);
        }
    }

    /** Deletes old plays that hold nothing to go on with, and drafts that a crash left behind. */
    void tidyUp() {
        List<SaveInfo> idle =
                plays().stream().filter(Saves::isIdle).skip(IDLE_PLAYS_KEPT).toList();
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
            named.deleteOldDrafts();
            plays.deleteOldDrafts();
        } catch (IOException e) {
            log.debug("Old plays are left where they are", e);
        }
    }

    private static boolean isIdle(SaveInfo play) {
        return play.progress() != Progress.UNFINISHED && play.progress() != Progress.UNREADABLE;
    }
}
