package dev.parlour.launcher.saves;

import com.google.common.base.Splitter;
import dev.parlour.core.Status;
import dev.parlour.core.internal.play.Playthrough;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * How a play stood when the player last saw it. It is the value of a {@code seen} line.
 *
 * @param entries the length of the journal
 * @param time empty for a new game in which nothing has been done yet
 */
record LastSeen(Status status, int entries, Optional<String> viewHash, Optional<Instant> time, PlayNotes notes) {
    static final String WORD = "seen";
    static final String RECENT = "recent";
    private static final String NONE = "-";

    static LastSeen of(Playthrough play, Optional<Instant> time, PlayNotes notes) {
        return new LastSeen(play.status(), play.journal().size(), play.viewHash(), time, notes);
    }

    /**
     * Reads a line's value. Format 1 holds no time, so a play with moves gets its file's.
     *
     * @throws IllegalArgumentException if it is malformed
     */
    static LastSeen read(String value, Instant fileTime) {
        List<String> parts = Splitter.on(' ').limit(7).splitToList(value);
        try {
            int entries = Integer.parseInt(parts.get(1));
            return new LastSeen(
                    Status.valueOf(parts.get(0).toUpperCase(Locale.ROOT)),
                    entries,
                    optional(parts.get(2)),
                    parts.size() > 3
                            ? optional(parts.get(3)).map(Instant::parse)
                            : Optional.of(fileTime).filter(any -> entries > 0),
                    parts.size() > 3
                            ? new PlayNotes(
                                    Long.parseLong(parts.get(4)),
                                    parts.get(5).equals("undo"),
                                    parts.size() > 6 ? parts.get(6) : "",
                                    List.of())
                            : PlayNotes.NONE);
        } catch (IndexOutOfBoundsException | DateTimeException e) {
            throw new IllegalArgumentException(e);
        }
    }

    SaveLine line() {
        return new SaveLine(
                WORD,
                String.join(
                                " ",
                                status.name().toLowerCase(Locale.ROOT),
                                Integer.toString(entries),
                                viewHash.orElse(NONE),
                                time.map(Instant::toString).orElse(NONE),
                                Long.toString(notes.millis()),
                                notes.usedUndo() ? "undo" : NONE,
                                notes.summary())
                        .strip());
    }

    /** Returns the line that holds the transcript's end. It stands before {@link #line}, and only when it has changed. */
    SaveLine recentLine() {
        return new SaveLine(RECENT, String.join("\n", notes.recent()));
    }

    private static Optional<String> optional(String part) {
        return Optional.of(part).filter(text -> !text.equals(NONE));
    }
}
