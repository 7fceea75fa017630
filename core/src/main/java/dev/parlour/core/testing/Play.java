package dev.parlour.core.testing;

import dev.parlour.core.Choice;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.internal.history.JournalEntry;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.internal.play.Turn;
import java.util.List;

/**
 * A game in progress in a test. It accepts the same input as a player types, including menu numbers, {@code undo} and
 * {@code help}.
 */
public final class Play {
    private final Playthrough playthrough;

    Play(Playthrough playthrough) {
        this.playthrough = playthrough;
    }

    /**
     * Sends one line of input and returns the reply. {@code save}, {@code load} and {@code quit} have no effect in a
     * test.
     *
     * @throws AssertionError if the game throws an exception
     */
    public Reply send(String line) {
        int before = playthrough.journal().size();
        Turn turn = GameKit.asserting(() -> playthrough.attempt(line));
        List<JournalEntry> journal = playthrough.journal();
        if (playthrough.lastMove().isPresent()) {
            return playthrough.lastMove().get().reply();
        }
        Reply.Kind kind = turn.ok() ? Reply.Kind.TOLD : Reply.Kind.REFUSED;
        Reply reply = Reply.of(journal.size() == before ? kind : Reply.Kind.CHANGED, turn.texts());
        return turn.spot()
                .map(spot -> reply.pointingAt(spot.x(), spot.y(), spot.z()))
                .orElse(reply);
    }

    /**
     * Sends several lines and returns a transcript. It contains each line after {@code "> "}, then the reply's
     * messages, then the plain-text view if the state changed.
     */
    public String transcript(String... lines) {
        StringBuilder transcript = new StringBuilder();
        for (String line : lines) {
            Reply reply = send(line);
            transcript.append("> ").append(line).append('\n');
            reply.messages().forEach(message -> transcript.append(message).append('\n'));
            if (reply.kind() == Reply.Kind.CHANGED || reply.kind() == Reply.Kind.NOTED) {
                text().lines().forEach(row -> transcript.append(row).append('\n'));
            }
        }
        return transcript.toString();
    }

    /** Returns the current view as plain text. */
    public String text() {
        return GameKit.asserting(() -> playthrough.look(seen -> seen.view().text()));
    }

    /** Returns whether the game is in progress, won or lost. */
    public Status status() {
        return GameKit.asserting(playthrough::status);
    }

    /** Returns the current menu choices. */
    public List<Choice> choices() {
        return GameKit.asserting(() -> playthrough.look(StateView::choices));
    }

    /**
     * Returns the current state. Undo and restart replace the state object, so call this again after them.
     *
     * @throws ClassCastException if the state is not of the given type
     */
    public <S extends State> S state(Class<S> type) {
        return type.cast(playthrough.state());
    }
}
