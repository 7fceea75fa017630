package dev.parlour.launcher.saves;

import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import dev.parlour.core.internal.play.Playthrough;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * The value of a {@code seen} line: the state of a play when the player last saw it.
 *
 * @param entries the length of the journal
 * @param time empty for a new game that has no move yet
 */
record LastSeen(int entries, Optional<String> viewHash, Optional<Instant> time, PlayNotes notes) {
    static final String WORD = "seen";
    static final String RECENT = "recent";
    private static final String NONE = "-";
    private static final String PLAYING = "playing";

    static LastSeen of(Playthrough play, Optional<Instant> time, PlayNotes notes) {
        return new LastSeen(play.journal().size(), play.viewHash(), time, notes);
    }

    /**
     * Parses a line's value. Format 1 has only the first three fields, so a play with moves gets the time of its file.
     *
     * @throws IllegalArgumentException if it is malformed
     */
    static LastSeen read(String value, Instant fileTime) {
        List<String> parts = Splitter.on(' ').limit(7).splitToList(value);
        try {
            Optional<Verdict> verdict = Optional.of(parts.get(0))
                    .filter(word -> !word.equals(PLAYING))
                    .map(Verdict::parse);
            int entries = Integer.parseInt(parts.get(1));
            Optional<String> viewHash = optional(parts.get(2));
            if (parts.size() == 3) {
                Optional<Instant> time = Optional.of(fileTime).filter(any -> entries > 0);
                return new LastSeen(entries, viewHash, time, new PlayNotes(verdict, 0, false, "", List.of()));
            }
            PlayNotes notes = new PlayNotes(
                    verdict,
                    Long.parseLong(parts.get(4)),
                    parts.get(5).equals("undo"),
                    parts.size() > 6 ? parts.get(6) : "",
                    List.of());
            Preconditions.checkArgument(notes.millis() >= 0);
            return new LastSeen(entries, viewHash, optional(parts.get(3)).map(Instant::parse), notes);
        } catch (IndexOutOfBoundsException | DateTimeException e) {
            throw new IllegalArgumentException(e);
        }
    }

    SaveLine line() {
        return new SaveLine(
                WORD,
                String.join(
                                " ",
                                notes.verdict().map(Verdict::word).orElse(PLAYING),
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
