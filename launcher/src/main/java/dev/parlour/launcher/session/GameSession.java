package dev.parlour.launcher.session;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.base.Ticker;
import dev.parlour.core.Choice;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.dispatch.LineResolver;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.internal.play.Turn.Outcome;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import dev.parlour.launcher.saves.Autosave;
import dev.parlour.launcher.session.Frame.Cause;
import dev.parlour.launcher.system.Failure;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One open game, shared by all front ends. Any thread may call it, and no call blocks: the work is queued for the
 * session's {@link GameThread}, the only thread that calls the game.
 *
 * <p>An accepted command is written to disk before its frame is returned. A command that throws or is cancelled is
 * answered with a frame of the last good state. A future fails with a {@link Failure} to show to the player, or with
 * {@link ClosedException}.
 *
 * @param <V> what the front end makes of a view
 */
public final class GameSession<V> {
    /**
     * Converts a view to what a front end draws. It runs on the game thread, and must not keep a reference to the view.
     */
    @FunctionalInterface
    public interface Renderer<V> {
        V render(Frame<View> frame);
    }

    /** The session was closed before this call could run. */
    public static final class ClosedException extends IllegalStateException {
        private static final long serialVersionUID = 1L;
    }

    /** The game ignored {@link #cancel}, and the session was abandoned during this call. */
    public static final class AbandonedException extends IllegalStateException {
        private static final long serialVersionUID = 1L;
    }

    private interface Job<T> {
        T run() throws Failure;
    }

    private final PlayOpener opener;
    private final Renderer<V> renderer;
    private final Ticker ticker;
    private final GameThread thread;
    private final GameClock clock;
    private EchoNames echoNames = EchoNames.NONE;
    private volatile boolean isClosed;
    private volatile @Nullable OpenPlay play;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    GameSession(PlayOpener opener, Ticker ticker, Renderer<V> renderer) {
        this.opener = opener;
        this.renderer = renderer;
        this.ticker = ticker;
        this.thread = new GameThread(ticker);
        this.clock = new GameClock(ticker);
    }

    /** Waits for one of a session's futures. */
    public static <T> T await(CompletableFuture<T> future) throws Failure {
        try {
            return future.join();
        } catch (CompletionException e) {
            Throwable cause = requireNonNull(e.getCause());
            Throwables.throwIfInstanceOf(cause, Failure.class);
            Throwables.throwIfUnchecked(cause);
            throw e;
        }
    }

    /** Opens the first play. */
    public CompletableFuture<Frame<V>> open(PlayRequest request) {
        return submit(() -> switchTo(opener.open(request)));
    }

    /** Answers a line. After {@code load} or "Play again" the frame is of another play, perhaps of another game. */
    public CompletableFuture<Frame<V>> send(String line) {
        return submit(() -> answer(line));
    }

    /** Answers a line that responds to the frame with this revision. It is ignored if the play has changed since. */
    public CompletableFuture<Frame<V>> send(String line, int seenRevision) {
        return submit(() ->
                seenRevision == play().revision().number() ? answer(line) : publish(Cause.STALE, "", Turn.SILENT, 0));
    }

    /** Draws the same state again. */
    public CompletableFuture<Frame<V>> redraw() {
        return submit(() -> publish(Cause.REDRAW, "", Turn.SILENT, 0));
    }

    /** Reads a part of the view that frames leave out, such as the far side of a large board. */
    public <T> CompletableFuture<T> read(Function<View, T> reader) {
        return submit(() -> {
            try {
                return play().look(seen -> reader.apply(seen.view()));
            } catch (GameFault fault) {
                throw opener.viewFailure(play().game(), fault);
            }
        });
    }

    /** Returns the class loader for the game's images. Call it only from a renderer or a reader. */
    public ClassLoader resources() {
        return play().game().found().game().getClass().getClassLoader();
    }

    /** Runs or pauses the clock, at one of {@link GameClock#SPEEDS}. */
    public CompletableFuture<Frame<V>> setClock(boolean isRunning, int speed) {
        return submit(() -> {
            clock.set(isRunning, speed);
            return publish(Cause.REDRAW, "", Turn.SILENT, 0);
        });
    }

    /** Plays one computer move, or else the ticks that are due. It stops after a tick that produces a message. */
    public CompletableFuture<Frame<V>> advance() {
        return submit(() -> {
            long began = ticker.read();
            if (play().seating().computerToMove().isPresent()) {
                // A replay does not repeat the search, so the search time does not count as replay cost.
                return publish(Cause.COMPUTER, "", play().seating().playComputer(), 0);
            }
            Turn turn = Turn.SILENT;
            int ticks = playthrough()
                    .clock()
                    .map(game -> clock.takeDueTicks(game.period()))
                    .orElse(0);
            for (; ticks > 0 && turn.equals(Turn.SILENT); ticks--) {
                turn = playthrough()
                        .clock()
                        .map(game -> playthrough().send(game.command()))
                        .orElse(Turn.SILENT);
            }
            return publish(Cause.CLOCK, "", turn, ticker.read() - began);
        });
    }

    /** Interrupts whatever the game is doing. */
    public void cancel() {
        thread.interrupt();
    }

    /**
     * Abandons a game that ignores {@link #cancel}. Pending calls fail, and the play can be resumed at once from its
     * last good state. The thread keeps running, but can no longer write the save.
     */
    public void abandon() {
        isClosed = true;
        OpenPlay stuck = play;
        if (stuck != null) {
            stuck.autosave().abandon();
        }
        closed.complete(false);
        thread.abandon(new AbandonedException());
    }

    /** Returns a future that completes when all earlier calls have completed. */
    public CompletableFuture<Boolean> whenIdle() {
        return submit(() -> true).exceptionally(isClosed -> true);
    }

    /** Returns what the game's thread is doing. */
    public GameThread.Activity activity() {
        return thread.activity();
    }

    /** Returns whether the player has left, or the game has failed. */
    public boolean isClosed() {
        return isClosed;
    }

    /**
     * Saves and closes the play after all earlier calls have completed. It is idempotent. The future fails with a
     * {@link Failure} if moves could not be saved.
     */
    public CompletableFuture<Boolean> close() {
        var unused = submit(this::closeNow);
        return closed;
    }

    private <T> CompletableFuture<T> submit(Job<T> job) {
        try {
            return thread.submit(() -> guarded(job));
        } catch (RejectedExecutionException e) {
            return CompletableFuture.failedFuture(new ClosedException());
        }
    }

    /** A fault reaches this method only if even the last good state can't be shown, so it ends the session. */
    private <T> T guarded(Job<T> job) throws Failure {
        if (isClosed) {
            throw new ClosedException();
        }
        try {
            return job.run();
        } catch (GameFault fault) {
            GameEntry game = play().game();
            closeNow();
            throw opener.failure(game, fault);
        } catch (CancellationException e) {
            throw new Failure("Cancelled.");
        } finally {
            if (play == null) {
                closeNow();
            }
        }
    }

    private Frame<V> answer(String line) {
        Optional<List<Choice>> endingMenu = GameOver.of(play()).map(GameOver::choices);
        if (LineResolver.picks(line, GameOver.PLAY_AGAIN, endingMenu.orElse(List.of()))) {
            return replacePlay(line, () -> opener.again(play()));
        }
        if (LineResolver.picks(line, GameOver.NEXT_LEVEL, endingMenu.orElse(List.of()))) {
            return replacePlay(line, () -> opener.next(play()));
        }
        long began = ticker.read();
        Turn turn = play().seating().send(line, endingMenu);
        if (turn.outcome() == Outcome.LOAD) {
            return replacePlay(line, () -> opener.load(turn.argument()));
        }
        Frame<V> frame = publish(
                Cause.LINE,
                line,
                turn.outcome() == Outcome.SAVE ? saveAs(turn.argument()) : turn,
                ticker.read() - began);
        if (frame.isQuit()) {
            closeNow();
        }
        return frame;
    }

    private Turn saveAs(String name) {
        try {
            return Turn.of(Outcome.TOLD, opener.saveAs(name, play()));
        } catch (Failure | CancellationException e) {
            return refusal(e);
        }
    }

    /** The current play is closed only after the next one has opened, so a failure changes nothing. */
    private Frame<V> replacePlay(String line, Job<OpenPlay> next) {
        try {
            return switchTo(next.run());
        } catch (Failure | CancellationException e) {
            return publish(Cause.LINE, line, refusal(e), 0);
        }
    }

    private Frame<V> switchTo(OpenPlay next) {
        OpenPlay left = play;
        play = next;
        Turn welcome = next.welcome();
        try {
            if (left != null) {
                left.close();
            }
        } catch (Failure lostMoves) {
            welcome = welcome.and(lostMoves.getMessage());
        }
        clock.pause();
        return publish(Cause.OPENED, "", welcome, 0);
    }

    /**
     * Renders the view and then saves the turn. In this order, a move whose view hangs is never saved.
     *
     * @param tookNanos how long the turn took, which is what replaying it would cost
     */
    private Frame<V> publish(Cause cause, String sent, Turn played, long tookNanos) {
        String line = echoNames.echo(sent);
        // Clear an interrupt that came too late for the command, so that it does not cancel the rendering.
        Thread.interrupted();
        boolean isUndo = play().tracker().note(line, played, echoNames);
        Turn turn =
                play().scorekeeper().update(play().tracker()).map(played::and).orElse(played);
        // After an undo the next tick would erase redo, and another undo would only take that tick back.
        if (isUndo
                || playthrough().clock().isEmpty()
                || turn.equals(Turn.CANCELLED)
                || (cause == Cause.CLOCK && !turn.ok())) {
            clock.pause();
        }
        Frame<V> frame;
        try {
            frame = play().look(seen -> render(seen, cause, line, isUndo ? withPlace(turn, seen.view()) : turn));
        } catch (GameFault | CancellationException e) {
            // The playthrough reverts a move that breaks the view, so this fault was not caused by the turn.
            clock.pause();
            String why = e instanceof GameFault fault
                    ? opener.viewFailure(play().game(), fault).getMessage()
                    : "Drawing was cancelled. No move has been lost.";
            View notice = View.of(Text.of(why));
            frame = playthrough()
                    .look(seen -> render(new StateView(seen.status(), List.of(), notice), cause, line, turn));
        }
        Autosave autosave = play().autosave();
        Turn result = autosave.update(tookNanos).map(frame.turn()::and).orElse(frame.turn());
        return frame.finished(frame.view(), autosave.name(), result);
    }

    /**
     * A view with only a map and facts relies on the transcript to describe the place, so an undo repeats the intro.
     */
    private Turn withPlace(Turn undone, View view) {
        Turn result = undone;
        if (view.panels().stream().anyMatch(PlaceMap.class::isInstance)
                && view.panels().stream().allMatch(panel -> panel instanceof PlaceMap || panel instanceof Facts)) {
            for (String paragraph : playthrough().intro()) {
                result = result.and(paragraph);
            }
        }
        return result;
    }

    private Frame<V> render(StateView seen, Cause cause, String line, Turn turn) {
        echoNames = EchoNames.of(seen.choices(), seen.view());
        Frame<View> frame = Frame.of(play(), seen, clock, cause, line, turn);
        return frame.finished(renderer.render(frame), frame.playName(), turn);
    }

    private boolean closeNow() {
        OpenPlay left = play;
        play = null;
        isClosed = true;
        thread.shutDown();
        try {
            if (left != null) {
                left.close();
            }
            closed.complete(true);
        } catch (Failure | RuntimeException e) {
            closed.completeExceptionally(e);
        }
        return true;
    }

    private OpenPlay play() {
        return requireNonNull(play, "The session has not been opened");
    }

    private Playthrough playthrough() {
        return play().playthrough();
    }

    private static Turn refusal(Exception cause) {
        return cause instanceof Failure failure ? Turn.refused(failure.getMessage()) : Turn.CANCELLED;
    }
}
