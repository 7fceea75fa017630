package dev.parlour.launcher.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.launcher.system.Folders;
import jakarta.inject.Inject;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The results log. It is only ever appended to, one complete line at a time, so neither a killed process nor a second
 * launcher can corrupt it. Thread-safe.
 */
public final class Records {
    private static final Logger log = LoggerFactory.getLogger(Records.class);

    /**
     * The totals of the whole log.
     *
     * @param worlds the one that was played last comes last
     * @param unreadLines how many lines are damaged or in a newer format
     */
    public record Totals(List<WorldRecord> worlds, int unreadLines) {}

    private final Path file;
    private final Path cacheFile;

    @Inject
    public Records(Folders folders) {
        file = folders.home().resolve("records").resolve("results.jsonl");
        cacheFile = file.resolveSibling("menu.cache");
    }

    public Path file() {
        return file;
    }

    /** Appends an event, and returns a description of each new best that it sets. */
    public List<String> add(PlayEvent event) throws IOException {
        List<String> newBests = event.result().isEmpty()
                ? List.of()
                : read().worlds().stream()
                        .filter(world -> world.key().equals(event.key()))
                        .findFirst()
                        .orElse(new WorldRecord(event.key()))
                        .add(event);
        Files.createDirectories(file.getParent());
        try (FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
            // The leading line feed ends any line that was truncated by a full disk.
            out.write(("\n" + event.toJson() + "\n").getBytes(UTF_8));
        }
        return newBests;
    }

    public Totals read() throws IOException {
        Map<RecordKey, WorldRecord> worlds = new LinkedHashMap<>(16, 0.75f, true);
        int unread = 0;
        if (Files.exists(file)) {
            // Unlike Files.newBufferedReader, this reader does not give up at a byte that is not UTF-8.
            try (BufferedReader in =
                    new BufferedReader(new InputStreamReader(new FileInputStream(file.toFile()), UTF_8))) {
                for (String line = in.readLine(); line != null; line = in.readLine()) {
                    String json = line.replace("\uFEFF", "");
                    Optional<PlayEvent> event = json.isBlank() ? Optional.empty() : PlayEvent.fromJson(json);
                    event.ifPresent(read ->
                            worlds.computeIfAbsent(read.key(), WorldRecord::new).add(read));
                    unread += event.isPresent() || json.isBlank() ? 0 : 1;
                }
            } catch (OutOfMemoryError e) {
                worlds.clear();
                throw new IOException("It needs more memory than Java was given", e);
            }
        }
        return new Totals(List.copyOf(worlds.values()), unread);
    }

    /** Returns what the menus show, and reads the log only if it has grown since the last call in any launcher. */
    public ProgressCache progress() {
        long logBytes = file.toFile().length();
        return logBytes == 0
                ? new ProgressCache()
                : ProgressCache.read(cacheFile, logBytes).orElseGet(() -> summarize(logBytes));
    }

    private ProgressCache summarize(long logBytes) {
        ProgressCache cache = new ProgressCache();
        try {
            cache = ProgressCache.of(read().worlds(), logBytes);
            cache.write(cacheFile);
        } catch (IOException e) {
            log.warn("The records could not be summarized for the menu", e);
        }
        return cache;
    }
}
