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

/** One game in progress, played as a player would: with menu numbers, {@code undo} and {@code help}. */
public final class Play {
    private final Playthrough playthrough;

    Play(Playthrough playthrough) {
        this.playthrough = playthrough;
    }

    /**
     * Types a line. {@code save}, {@code load} and {@code quit} do nothing here.
     *
     * @throws AssertionError if the game throws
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

    /** Types some lines, and returns each after {@code "> "}, then its messages, then the view if it has changed. */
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

    /** Returns the view in plain form. */
    public String text() {
        return GameKit.asserting(() -> playthrough.look(seen -> seen.view().text()));
    }

    /** Returns whether the game goes on. */
    public Status status() {
        return GameKit.asserting(playthrough::status);
    }

    /** Returns the menu. */
    public List<Choice> choices() {
        return GameKit.asserting(() -> playthrough.look(StateView::choices));
    }

    /**
     * Returns the present state. Undo and restart replace it, so ask again after them.
     *
     * @throws ClassCastException if the state is of another type
     */
    public <S extends State> S state(Class<S> type) {
        return type.cast(playthrough.state());
    }
}
