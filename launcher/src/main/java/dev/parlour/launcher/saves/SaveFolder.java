package dev.parlour.launcher.saves;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One folder of save files, which is listed again on each call. A missing or unreadable folder counts as empty. */
record SaveFolder(Path path) {
    private static final Logger log = LoggerFactory.getLogger(SaveFolder.class);
    private static final Pattern SAVE_FILE = Pattern.compile("[^.].*\\" + SaveNames.EXTENSION);
    private static final Duration TEMP_FILE_LIFETIME = Duration.ofHours(1);

    Stream<String> names() {
        return files().map(SaveNames::name);
    }

    /** Returns where a save of this name is written. */
    Path file(String name) {
        return path.resolve(SaveNames.encoded(name));
    }

    /** Returns the file of the save with this name, ignoring case. */
    Optional<Path> existing(String name) {
        return files().filter(file -> SaveNames.name(file).equalsIgnoreCase(name))
                .min(Comparator.naturalOrder());
    }

    List<SaveInfo> newestFirst() {
        return files().sorted().map(SaveInfo::of).sorted(SaveInfo.NEWEST_FIRST).toList();
    }

    /** Deletes the temporary files that a crash has left behind. */
    void deleteOldTempFiles() throws IOException {
        long longAgo = System.currentTimeMillis() - TEMP_FILE_LIFETIME.toMillis();
        for (Path file : all().toList()) {
            if (file.toString().endsWith(SaveWriter.TEMP_EXTENSION)
                    && file.toFile().lastModified() < longAgo) {
                Files.deleteIfExists(file);
            }
        }
    }

    private Stream<Path> files() {
        return all().filter(file ->
                SAVE_FILE.matcher(String.valueOf(file.getFileName())).matches());
    }

    private Stream<Path> all() {
        try (Stream<Path> files = Files.list(path)) {
            return files.toList().stream();
        } catch (IOException e) {
            log.debug("No saves in {}", path, e);
            return Stream.empty();
        }
    }
}
