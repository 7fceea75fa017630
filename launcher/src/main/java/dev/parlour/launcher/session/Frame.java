package dev.parlour.launcher.session;

import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.internal.dispatch.Vocabulary;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.view.View;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Everything that a front end shows of a game at one moment. Immutable.
 *
 * <p>A game's {@link View} reads the live state, so only the game thread sees a {@code Frame<View>}. On that thread,
 * the front end's {@link GameSession.Renderer} converts the view to a value that any thread may keep.
 *
 * @param <V> the view, or what a renderer made of it
 * @param playName the name that resumes this play; empty while it could not be written to disk
 * @param revision changes with each move of the player's, but not with the clock's ticks
 * @param line the line that this frame answers, as a transcript shows it; empty unless the cause is {@link Cause#LINE}
 * @param choices the game's own; see {@link #menu}
 * @param computerToMove the seat whose computer player moves at the next {@link GameSession#advance}
 * @param isCurtain the view is hidden until the next human takes the screen, and earlier output must be cleared
 * @param usages the game's commands, and then the host's
 */
public record Frame<V>(
        Optional<String> playName,
        int revision,
        Title title,
        Cause cause,
        String line,
        Turn turn,
        Status status,
        V view,
        List<Choice> choices,
        List<Usage> usages,
        KeyBindings keys,
        Undo undo,
        Optional<GameClock.Reading> clock,
        Optional<String> computerToMove,
        boolean isCurtain,
        Optional<GameOver> ending) {

    /** Long enough to see one move before the next is made. */
    private static final long PAUSE_BEFORE_COMPUTER_MILLIS = 350;

    /** Why there is a new frame. */
    public enum Cause {
        /** A play has been opened: the first one, a loaded one, or the same world again. */
        OPENED,
        /** The player sent a line. */
        LINE,
        /** The clock ticked. */
        CLOCK,
        /** A computer player moved. */
        COMPUTER,
        /** The game has not changed. */
        REDRAW,
        /** A line was ignored, because it was a response to an earlier frame. */
        STALE
    }

    /**
     * What the host's undo can do.
     *
     * @param enabled false in a game that has its own undo
     */
    public record Undo(boolean enabled, boolean canUndo, boolean canRedo) {}

    static Frame<View> of(OpenPlay play, StateView seen, GameClock clock, Cause cause, String line, Turn turn) {
        Playthrough playthrough = play.playthrough();
        Vocabulary vocabulary = playthrough.vocabulary();
        Optional<GameOver> ending = GameOver.of(play);
        Optional<GameClock.Reading> reading = playthrough.clock().map(game -> clock.read(game.period()));
        int numbers = ending.map(GameOver::choices).orElse(seen.choices()).size();
        return new Frame<>(
                play.autosave().name(),
                play.revision().number(),
                play.title(),
                cause,
                play.seating().isCurtainDown() ? "" : line,
                turn,
                ending.map(GameOver::status).orElse(Status.PLAYING),
                seen.view(),
                seen.choices(),
                vocabulary.usages(),
                KeyBindings.of(vocabulary, numbers, reading.isPresent(), ending.isPresent()),
                new Undo(vocabulary.hostOwnsUndo(), playthrough.canUndo(), playthrough.canRedo()),
                reading,
                play.seating().computerToMove(),
                play.seating().isCurtainDown(),
                ending);
    }

    /** Returns the choices that a number picks from: the ending's, once the game is over. */
    public List<Choice> menu() {
        return ending.map(GameOver::choices).orElse(choices);
    }

    /** Returns every word that starts a command. */
    public List<String> commandNames() {
        return usages.stream().flatMap(usage -> usage.names().stream()).toList();
    }

    /** Returns how long after this frame to call {@link GameSession#advance}; empty if the game waits for the player. */
    public OptionalLong advanceInMillis() {
        if (computerToMove.isPresent()) {
            return OptionalLong.of(PAUSE_BEFORE_COMPUTER_MILLIS);
        }
        return clock.filter(GameClock.Reading::isRunning)
                .map(reading -> OptionalLong.of(reading.dueInMillis()))
                .orElse(OptionalLong.empty());
    }

    /** Returns whether the player has left, which has closed the session. */
    public boolean isQuit() {
        return turn.outcome() == Turn.Outcome.QUIT;
    }

    /** Returns the frame for the front end. The play is saved after rendering, which can add a name or a warning. */
    <W> Frame<W> finished(W rendered, Optional<String> savedAs, Turn finalTurn) {
        return new Frame<>(
                savedAs,
                revision,
                title,
                cause,
                line,
                finalTurn,
                status,
                rendered,
                choices,
                usages,
                keys,
                undo,
                clock,
                computerToMove,
                isCurtain,
                ending);
    }
}
