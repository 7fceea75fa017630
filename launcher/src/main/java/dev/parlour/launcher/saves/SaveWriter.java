package dev.parlour.launcher.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlour.core.internal.history.Checkpoint;
import dev.parlour.core.internal.history.JournalEntry;
import dev.parlour.core.internal.history.Recording;
import dev.parlour.launcher.system.BusyFiles;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes one save file. It uses streams and not channels, because the interrupt that cancels a slow command would close
 * a channel.
 */
final class SaveWriter {
    static final String MAGIC = "parlour-save ";
    static final int FORMAT = 2;
    static final String TEMP_EXTENSION = ".draft";

    private final Path file;
    private String lastChecksum = SaveLine.FIRST_CHECKSUM;

    SaveWriter(Path file) {
        this.file = file;
    }

    /** Replaces the file atomically, so that a reader or a crash never sees a partly written one. */
    void replace(PlayIdentity identity, Recording recording, LastSeen seen) throws IOException {
        List<SaveLine> lines = lines(identity, recording, seen);
        Files.createDirectories(file.getParent());
        Path temp = file.resolveSibling(
                "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + TEMP_EXTENSION);
        try {
            String checksum;
            try (FileOutputStream out =
                    new FileOutputStream(Files.createFile(temp).toFile())) {
                out.write((MAGIC + FORMAT + "\n").getBytes(UTF_8));
                checksum = write(lines, SaveLine.FIRST_CHECKSUM, out);
                out.getFD().sync();
            }
            BusyFiles.replace(file, temp);
            lastChecksum = checksum;
        } finally {
            Files.deleteIfExists(temp);
        }
    }

    /** Adds lines to the file that {@link #replace} wrote. After a failure, only {@code replace} is safe. */
    void append(List<SaveLine> lines) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("Its file has been removed");
        }
        try (FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
            lastChecksum = write(lines, lastChecksum, out);
        }
    }

    /** Returns the lines for journal entries. Consecutive identical ticks are merged into one line. */
    static List<SaveLine> entries(List<JournalEntry> entries) {
        List<SaveLine> lines = new ArrayList<>();
        for (int at = 0; at < entries.size(); ) {
            JournalEntry entry = entries.get(at);
            int end = at + 1;
            while (entry.kind() == JournalEntry.Kind.TICK
                    && end < entries.size()
                    && entries.get(end).equals(entry)) {
                end++;
            }
            lines.add(
                    switch (entry.kind()) {
                        case MOVE -> new SaveLine("move", entry.line());
                        case NOTE -> new SaveLine("note", entry.line());
                        case COMPUTER -> new SaveLine("computer", entry.line());
                        case TICK -> new SaveLine("tick", (end - at) + " " + entry.line());
                        case RESTART -> new SaveLine("restart", "");
                    });
            at = end;
        }
        return lines;
    }

    static SaveLine back(int entries) {
        return new SaveLine("back", Integer.toString(entries));
    }

    private static List<SaveLine> lines(PlayIdentity identity, Recording recording, LastSeen seen) {
        List<JournalEntry> journal = recording.journal();
        List<SaveLine> lines = new ArrayList<>(identity.lines());
        lines.add(new SaveLine("rules", Integer.toString(recording.rulesVersion())));
        recording.base().ifPresent(base -> lines.add(new SaveLine("base", base)));
        lines.add(new SaveLine("world", recording.worldText()));
        int written = 0;
        for (Checkpoint snapshot : recording.snapshots()) {
            lines.addAll(entries(journal.subList(written, snapshot.position())));
            lines.add(new SaveLine("snapshot", snapshot.text()));
            written = snapshot.position();
        }
        lines.addAll(entries(journal.subList(written, journal.size())));
        lines.add(seen.recentLine());
        lines.add(seen.line());
        return lines;
    }

    private static String write(List<SaveLine> lines, String previousChecksum, OutputStream file) throws IOException {
        OutputStream out = new BufferedOutputStream(file);
        String checksum = previousChecksum;
        for (SaveLine line : lines) {
            String text = line.format(checksum);
            out.write(text.getBytes(UTF_8));
            out.write('\n');
            checksum = text.substring(0, SaveLine.CHECKSUM_LENGTH);
        }
        out.flush();
        return checksum;
    }
}
