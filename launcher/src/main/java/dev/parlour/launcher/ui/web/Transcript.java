package dev.parlour.launcher.ui.web;

import dev.parlour.core.internal.play.Turn;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The latest lines and replies of a play, for a page that is reloaded. */
final class Transcript {
    private static final int MOST_ENTRIES = 200;

    private final Deque<Fields> entries = new ArrayDeque<>();

    Transcript(Turn welcome) {
        record("", welcome);
    }

    /** Returns the entry that a turn adds, or none if there is nothing to read in it. */
    List<Fields> record(String line, Turn turn) {
        if (line.isEmpty() && turn.texts().isEmpty()) {
            return List.of();
        }
        Fields entry = Fields.of("line", line).with("ok", turn.ok()).with("messages", turn.texts());
        entries.add(entry);
        if (entries.size() > MOST_ENTRIES) {
            entries.remove();
        }
        return List.of(entry);
    }

    List<Fields> entries() {
        return List.copyOf(entries);
    }
}
