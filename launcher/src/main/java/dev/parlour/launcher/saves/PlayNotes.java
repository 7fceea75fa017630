package dev.parlour.launcher.saves;

import java.util.List;
import java.util.Optional;

/**
 * What the host stores about a play besides its journal. A replay never depends on it.
 *
 * @param verdict empty until the game is over
 * @param millis how long it has been played
 * @param summary a one-line description of its state, for lists
 * @param recent the last few commands and replies, for the transcript of a resumed play
 */
public record PlayNotes(Optional<Verdict> verdict, long millis, boolean usedUndo, String summary, List<String> recent) {
    public static final PlayNotes NONE = new PlayNotes(Optional.empty(), 0, false, "", List.of());

    /** Returns a copy that is marked as having used undo. */
    public PlayNotes withUndo() {
        return new PlayNotes(verdict, millis, true, summary, recent);
    }

    PlayNotes withRecent(List<String> lines) {
        return new PlayNotes(verdict, millis, usedUndo, summary, lines);
    }
}
