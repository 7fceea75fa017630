package dev.parlour.launcher.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/**
 * What a list shows of a save. It comes from the file's two ends, so it is quick however large the file is, and proves
 * nothing about the middle.
 *
 * @param name what {@code resume} and {@code load} take
 * @param gameId empty if the file can't be read
 */
public record SaveInfo(String name, Path file, String gameId, String title, Progress progress, Instant time) {
    private static final int END_BYTES = 1024;

    /** How far a saved play has got. */
    public enum Progress {
        NOT_BEGUN,
        UNFINISHED,
        WON,
        LOST,
        UNREADABLE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    static SaveInfo of(Path file) {
        String name = SaveNames.name(file);
        Instant time = Instant.EPOCH;
        try {
            time = Files.getLastModifiedTime(file).toInstant();
            try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
                List<String> head = lines(in, 0);
                List<String> tail = lines(in, Math.max(0, in.length() - END_BYTES));
                if (head.size() > 2 && !tail.isEmpty() && head.get(0).equals(SaveWriter.MAGIC + SaveWriter.FORMAT)) {
                    String gameId = SaveLine.unchecked(head.get(1)).value();
                    String title = SaveLine.unchecked(head.get(2)).value();
                    Progress progress = progress(SaveLine.unchecked(tail.get(tail.size() - 1)));
                    return new SaveInfo(name, file, gameId, title, progress, time);
                }
            }
        } catch (IOException expected) {
            // It is listed as unreadable, and opening it says why.
        }
        return new SaveInfo(name, file, "", "?", Progress.UNREADABLE, time);
    }

    /** Returns whether there is a game to go on with. */
    public boolean canContinue() {
        return progress == Progress.UNFINISHED || progress == Progress.NOT_BEGUN;
    }

    /** Returns the local date and time of its last change. */
    public String when() {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).format(time.atZone(ZoneId.systemDefault()));
    }

    private static List<String> lines(RandomAccessFile in, long from) throws IOException {
        byte[] bytes = new byte[END_BYTES];
        in.seek(from);
        return new String(bytes, 0, Math.max(0, in.read(bytes)), UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .map(String::stripTrailing)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static Progress progress(SaveLine last) {
        String seen = last.word().equals("seen") ? last.value() : "";
        if (seen.startsWith("playing 0 ")) {
            return Progress.NOT_BEGUN;
        }
        return seen.startsWith("won ") ? Progress.WON : seen.startsWith("lost ") ? Progress.LOST : Progress.UNFINISHED;
    }
}
