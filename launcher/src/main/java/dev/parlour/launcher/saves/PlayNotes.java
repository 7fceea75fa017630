package dev.parlour.launcher.saves;

import java.util.List;

/**
 * What the host keeps about a play beside its journal. No replay depends on it.
 *
 * @param millis how long it has been played
 * @param summary a line about its state, for lists
 * @param recent the last few lines and replies, for the transcript of a resumed play
 */
public record PlayNotes(long millis, boolean usedUndo, String summary, List<String> recent) {
    public static final PlayNotes NONE = new PlayNotes(0, false, "", List.of());

    PlayNotes withRecent(List<String> lines) {
        return new PlayNotes(millis, usedUndo, summary, lines);
    }
}
