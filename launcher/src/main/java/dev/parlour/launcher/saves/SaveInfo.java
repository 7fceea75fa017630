package dev.parlour.launcher.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import com.google.common.base.CharMatcher;
import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import dev.parlour.launcher.system.LocalTimes;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a list shows about a save. Only the start and the end of the file are read, so this is fast for any size, but it
 * does not validate the file.
 *
 * @param name what {@code resume} and {@code load} take
 * @param identity empty if the file can't be read
 * @param entries the length of its journal
 * @param summary a line about its state, such as the day or the place
 * @param seen when the player last saw it; empty for a game that was opened and left without a move
 * @param fileTime when the file was last written
 */
public record SaveInfo(
        String name,
        Path file,
        Optional<PlayIdentity> identity,
        Progress progress,
        int entries,
        String summary,
        Optional<Instant> seen,
        Instant fileTime) {
    /** Sorts the most recently seen save first, and those without a move last. */
    static final Comparator<SaveInfo> NEWEST_FIRST = comparing((SaveInfo save) -> save.seen.isPresent())
            .thenComparing(SaveInfo::time)
            .reversed();

    private static final int END_BYTES = 4096;

    /** The format line and the identity come first. The lines after them can be long, and a list needs none. */
    private static final int IDENTITY_LINES = 12;

    /** How far a saved play has got. */
    public enum Progress {
        NOT_BEGUN,
        UNFINISHED,
        WON,
        LOST,
        DRAWN,
        UNREADABLE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    static SaveInfo of(Path file) {
        String name = SaveNames.name(file);
        Instant fileTime = Instant.EPOCH;
        try {
            fileTime = Files.getLastModifiedTime(file).toInstant();
            try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
                PlayIdentity identity = identity(read(in, 0));
                LastSeen last = lastSeen(read(in, Math.max(0, in.length() - END_BYTES)), fileTime);
                return new SaveInfo(
                        name,
                        file,
                        Optional.of(identity),
                        progress(last),
                        last.entries(),
                        last.notes().summary(),
                        last.time(),
                        fileTime);
            }
        } catch (IOException | IllegalArgumentException expected) {
            // The reason is reported when the player opens the save.
            return new SaveInfo(
                    name, file, Optional.empty(), Progress.UNREADABLE, 0, "", Optional.of(fileTime), fileTime);
        }
    }

    /** Returns whether both are saves of the same play, and the other has more moves. */
    public boolean isBehind(SaveInfo other) {
        return entries < other.entries
                && identity.map(PlayIdentity::playId).equals(other.identity.map(PlayIdentity::playId));
    }

    /** Returns the game's id; empty if the file can't be read. */
    public String gameId() {
        return identity.map(PlayIdentity::gameId).orElse("");
    }

    /** Returns the titles of the game and the world, for display. */
    public String title() {
        return identity.map(PlayIdentity::title).orElse("?");
    }

    /** Returns whether each word of a search is somewhere in its name, game, world, date or summary. */
    public boolean matches(String search) {
        String text = String.join(" ", name, title(), when(), summary).toLowerCase(Locale.ROOT);
        return Splitter.on(CharMatcher.whitespace())
                .splitToStream(search.toLowerCase(Locale.ROOT))
                .allMatch(text::contains);
    }

    /** Returns when it was last seen, or else written. */
    public Instant time() {
        return seen.orElse(fileTime);
    }

    /** Returns {@link #time} as a local date and time. */
    public String when() {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).format(LocalTimes.of(time()));
    }

    private static String read(RandomAccessFile in, long from) throws IOException {
        byte[] bytes = new byte[END_BYTES];
        in.seek(from);
        return new String(bytes, 0, Math.max(0, in.read(bytes)), UTF_8).replace("\uFEFF", "");
    }

    private static PlayIdentity identity(String text) {
        List<String> head = text.lines()
                .map(String::stripTrailing)
                .filter(line -> !line.isEmpty())
                .limit(IDENTITY_LINES)
                .toList();
        Preconditions.checkArgument(!head.isEmpty()
                && IntStream.rangeClosed(1, SaveWriter.FORMAT)
                        .anyMatch(format -> head.get(0).equals(SaveWriter.MAGIC + format)));
        Map<String, String> values = new HashMap<>();
        head.stream().skip(1).map(SaveLine::unchecked).forEach(line -> values.put(line.word(), line.value()));
        return PlayIdentity.read(values);
    }

    /** A play that does not end in a complete {@code seen} line counts as unfinished, and gets its file's time. */
    private static LastSeen lastSeen(String text, Instant fileTime) {
        String tail = text.stripTrailing();
        SaveLine last = SaveLine.unchecked(tail.substring(tail.lastIndexOf('\n') + 1));
        try {
            if (last.word().equals(LastSeen.WORD)) {
                return LastSeen.read(last.value(), fileTime);
            }
        } catch (IllegalArgumentException torn) {
            // It is treated as missing.
        }
        return new LastSeen(1, Optional.empty(), Optional.of(fileTime), PlayNotes.NONE);
    }

    private static Progress progress(LastSeen last) {
        return last.notes()
                .verdict()
                .map(verdict -> switch (verdict) {
                    case WON -> Progress.WON;
                    case LOST -> Progress.LOST;
                    case DRAWN -> Progress.DRAWN;
                })
                .orElse(last.entries() == 0 ? Progress.NOT_BEGUN : Progress.UNFINISHED);
    }
}
