package dev.parlour.launcher.saves;

import static java.util.Comparator.comparing;

import dev.parlour.core.play.internal.Mistakes;
import dev.parlour.launcher.saves.Claims.Claim;
import dev.parlour.launcher.saves.SaveInfo.Progress;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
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

    private static final Duration ABANDONED_DRAFT = Duration.ofHours(1);

    private final Path named;
    private final Path plays;
    private final Claims claims;

    @Inject
    public Saves(Folders folders) {
        this.named = folders.saves();
        this.plays = named.resolve("plays");
        this.claims = new Claims(plays.resolve(".claims"));
    }

    /** Returns the named saves, newest first. */
    public List<SaveInfo> named() {
        return list(named);
    }

    /** Returns the plays, newest first. */
    public List<SaveInfo> plays() {
        return list(plays);
    }

    /** Returns the newest plays that can be gone on with, reading no more files than it takes to find them. */
    public List<SaveInfo> toContinue(int most) {
        return newestFirst(plays)
                .map(this::info)
                .filter(SaveInfo::canContinue)
                .limit(most)
                .toList();
    }

    /** Returns the named save or else the play of this name, in any letter case; the latest play for an empty name. */
    public SaveInfo find(String typed) throws Failure {
        String name = SaveNames.tidy(typed);
        if (name.isEmpty()) {
            return newestFirst(plays)
                    .findFirst()
                    .map(this::info)
                    .orElseThrow(() -> new Failure("There is no play to resume. \"parlour saves\" lists named saves."));
        }
        Optional<Path> file = existing(named, name).or(() -> existing(plays, name));
        if (file.isEmpty()) {
            List<String> names =
                    Stream.concat(files(named), files(plays)).map(Saves::name).toList();
            throw new Failure("There is no save named " + Mistakes.quote(name) + "." + Mistakes.suggestion(name, names)
                    + " \"parlour saves\" lists them.");
        }
        return info(file.get());
    }

    /** Writes a named save, in place of any that has the name. Returns the name as it is listed. */
    public String write(String typed, Save save) throws Failure {
        String name = SaveNames.tidy(typed);
        Path fresh = named.resolve(SaveNames.fileName(name));
        Path file = existing(named, name).orElse(fresh);
        try {
            new SaveWriter(file).replace(save);
            return name(file);
        } catch (IOException e) {
            throw new Failure("Nothing was saved, because " + named + " can't be written. " + Failure.reason(e));
        }
    }

    Path playFile(String name) {
        return plays.resolve(name + SaveNames.ENDING);
    }

    /** Claims the name of a play to go on with if that is free, and else a new name such as {@code city-3}. */
    Claim claim(String gameId, Optional<SaveInfo> resumed) throws IOException {
        if (resumed.isPresent()
                && resumed.get().file().equals(playFile(resumed.get().name()))) {
            Optional<Claim> claim = claims.claim(resumed.get().name());
            if (claim.isPresent()) {
                // Its last owner may have played on between our reading it and claiming it.
                if (info(resumed.get().file()).time().equals(resumed.get().time())) {
                    return claim.get();
                }
                claim.get().close();
            }
        }
        int number = files(plays)
                .map(Saves::name)
                .filter(name -> name.matches(gameId + "-[0-9]{1,9}"))
                .mapToInt(name -> Integer.parseInt(name.substring(gameId.length() + 1)))
                .max()
                .orElse(0);
        while (true) {
            Optional<Claim> claim = claims.claim(gameId + "-" + ++number);
            if (claim.isPresent() && !Files.exists(playFile(claim.get().name()))) {
                return claim.get();
            }
            claim.ifPresent(Claim::close);
        }
    }

    /** Deletes old plays that hold nothing to go on with, and drafts that a crash left behind. */
    void tidyUp() {
        List<SaveInfo> idle =
                plays().stream().filter(Saves::isIdle).skip(IDLE_PLAYS_KEPT).toList();
        try {
            for (SaveInfo play : idle) {
                Optional<Claim> claim = claims.claim(play.name());
                try {
                    if (claim.isPresent() && isIdle(info(play.file()))) {
                        Files.deleteIfExists(play.file());
                    }
                } finally {
                    claim.ifPresent(Claim::close);
                }
            }
            long longAgo = System.currentTimeMillis() - ABANDONED_DRAFT.toMillis();
            for (Path file : Stream.concat(all(named), all(plays)).toList()) {
                if (file.toString().endsWith(SaveWriter.DRAFT) && file.toFile().lastModified() < longAgo) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            log.debug("Old plays are left where they are", e);
        }
    }

    private static boolean isIdle(SaveInfo play) {
        return play.progress() != Progress.UNFINISHED && play.progress() != Progress.UNREADABLE;
    }

    private List<SaveInfo> list(Path folder) {
        return newestFirst(folder).map(this::info).toList();
    }

    private SaveInfo info(Path file) {
        return SaveInfo.of(name(file), file);
    }

    private static Optional<Path> existing(Path folder, String name) {
        return files(folder).filter(file -> name(file).equalsIgnoreCase(name)).findFirst();
    }

    private static String name(Path file) {
        return SaveNames.name(String.valueOf(file.getFileName()));
    }

    private static Stream<Path> newestFirst(Path folder) {
        record Dated(Path file, long time) {}
        return files(folder)
                .map(file -> new Dated(file, file.toFile().lastModified()))
                .sorted(comparing(Dated::time).reversed())
                .map(Dated::file);
    }

    private static Stream<Path> files(Path folder) {
        return all(folder).filter(file -> String.valueOf(file.getFileName()).matches("[^.].*\\" + SaveNames.ENDING));
    }

    private static Stream<Path> all(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList().stream();
        } catch (IOException e) {
            log.debug("No saves in {}", folder, e);
            return Stream.empty();
        }
    }
}
