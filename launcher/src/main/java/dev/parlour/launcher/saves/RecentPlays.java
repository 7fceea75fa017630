package dev.parlour.launcher.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.launcher.system.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * An index of the most recently written plays, so that a menu does not have to open every file. It is only a cache: if
 * it lists too few unfinished plays, the whole folder is read and the index is rebuilt.
 */
final class RecentPlays {
    /** How many unfinished plays {@link #list} returns at least, if there are that many. */
    static final int ENOUGH = 12;

    private static final Logger log = LoggerFactory.getLogger(RecentPlays.class);
    private static final int KEPT = 30;

    private final SaveFolder plays;
    private final Path file;

    RecentPlays(SaveFolder plays) {
        this.plays = plays;
        this.file = plays.path().resolve(".recent");
    }

    /** Returns the newest plays, newest first: all of them, or else at least {@link #ENOUGH} unfinished ones. */
    synchronized List<SaveInfo> list() {
        List<SaveInfo> indexed = names().stream()
                .map(plays::file)
                .filter(Files::exists)
                .map(SaveInfo::of)
                .sorted(SaveInfo.NEWEST_FIRST)
                .toList();
        return indexed.stream()
                                .filter(play -> play.progress() == SaveInfo.Progress.UNFINISHED)
                                .count()
                        >= ENOUGH
                ? indexed
                : readAll();
    }

    /** Returns every play, newest first. */
    synchronized List<SaveInfo> readAll() {
        List<SaveInfo> all = plays.newestFirst();
        write(all.stream().map(SaveInfo::name));
        return all;
    }

    synchronized void add(String name) {
        write(Stream.concat(Stream.of(name), names().stream()).distinct());
    }

    private List<String> names() {
        try {
            return Files.readAllLines(file).stream().limit(KEPT).toList();
        } catch (IOException missing) {
            return List.of();
        }
    }

    private void write(Stream<String> newestFirst) {
        List<String> names = newestFirst.limit(KEPT).toList();
        try {
            if (!names.equals(names())) {
                AtomicFiles.replace(file, String.join("\n", names).getBytes(UTF_8));
            }
        } catch (IOException e) {
            log.debug("The index of recent plays was not updated", e);
        }
    }
}
