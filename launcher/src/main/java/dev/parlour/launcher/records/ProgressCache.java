package dev.parlour.launcher.records;

import dev.parlour.launcher.system.AtomicFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;

/**
 * The {@link WorldProgress} of each world, cached on disk so that a menu does not have to read the whole log. The cache
 * is valid for one length of the log, and can be deleted at any time.
 */
public final class ProgressCache {
    private static final String LOG_BYTES = "log-bytes";

    private final Properties values = new Properties();

    ProgressCache() {}

    static ProgressCache of(List<WorldRecord> records, long logBytes) {
        ProgressCache cache = new ProgressCache();
        cache.values.setProperty(LOG_BYTES, Long.toString(logBytes));
        records.stream()
                .collect(Collectors.groupingBy(
                        one -> key(one.key().game(), one.key().world())))
                .forEach((key, ofWorld) -> {
                    WorldProgress progress = WorldProgress.of(ofWorld);
                    cache.values.setProperty(key, progress.played() + " " + progress.won() + " " + progress.best());
                });
        return cache;
    }

    /** Reads the cache; empty if it is missing, damaged, or was made from another length of the log. */
    static Optional<ProgressCache> read(Path file, long logBytes) {
        ProgressCache cache = new ProgressCache();
        try (InputStream in = Files.newInputStream(file)) {
            cache.values.load(in);
        } catch (IOException | IllegalArgumentException e) {
            return Optional.empty();
        }
        return Optional.of(cache).filter(any -> Long.toString(logBytes).equals(cache.values.getProperty(LOG_BYTES)));
    }

    void write(Path file) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        values.store(bytes, null);
        AtomicFiles.replace(file, bytes.toByteArray());
    }

    public WorldProgress of(String gameId, String worldId) {
        String value = values.getProperty(key(gameId, worldId), "");
        if (value.isEmpty() || !value.matches("(?s)[0-9]{1,9} [0-9]{1,9} .*")) {
            return WorldProgress.NONE;
        }
        String[] parts = value.split(" ", 3);
        return new WorldProgress(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), parts[2]);
    }

    private static String key(String gameId, String worldId) {
        return gameId + "/" + worldId;
    }
}
