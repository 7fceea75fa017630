package dev.parlour.launcher.ui.screen;

import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.session.GameSession;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.GameThread;
import dev.parlour.launcher.session.GameThread.Phase;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.screen.panels.InputResult;
import dev.parlour.launcher.ui.screen.panels.Theme;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The event loop of one game. It passes events to the controls, and their requests to the session. */
final class PlayPage implements PlayControls.Requests {
    static final long SPIN_MILLIS = 100;

    private static final InputEvent CTRL_C = new InputEvent.Key("ctrl-c");
    private static final InputEvent ESCAPE = new InputEvent.Key("escape");

    /**
     * A pending call to the session.
     *
     * @param holdsKeys whether its result decides what the next key means; a player can type through the clock's ticks
     */
    private record Call<T>(CompletableFuture<T> result, Consumer<T> then, boolean holdsKeys) {
        void finish() throws Failure {
            then.accept(GameSession.await(result));
        }
    }

    private final Screen screen;
    private final PlayPainter painter;
    private final ScreenRenderer renderer;
    private final GameSession<ScreenModel> session;
    private final Deque<Call<?>> calls = new ArrayDeque<>();
    private final Deque<InputEvent> typedAhead = new ArrayDeque<>();

    /** Null until the game has opened. */
    private @Nullable PlayControls controls;

    private final ClickGuard clicks = new ClickGuard();

    /** The line that the last click on the panels sent. */
    private Optional<String> clickedLine = Optional.empty();

    private long frameNanos;
    private boolean leavesParlour;
    private boolean done;

    PlayPage(Screen screen, Theme theme, GameSessions sessions) {
        this.screen = screen;
        this.painter = new PlayPainter(theme);
        this.renderer = new ScreenRenderer(theme, screen::size);
        this.session = sessions.create(renderer);
    }

    /** Plays until the player leaves, and returns whether they want to leave Parlour too. */
    boolean play(PlayRequest request) throws Failure {
        try {
            call(session.open(request), this::show);
            while (!done) {
                step();
            }
            if (session.isClosed()) {
                GameSession.await(session.close());
            }
            return leavesParlour;
        } finally {
            // The terminal has hung up, if the session is still open.
            var unused = session.close();
            screen.dropRestOfDoubleClick();
        }
    }

    private void step() throws Failure {
        GameThread.Activity activity = session.activity();
        boolean isSlow = activity.phase() != Phase.IDLE && activity.phase() != Phase.QUICK;
        // Not painting during a quick command saves a frame, and keeps the old reply from flashing.
        if (!screen.hasEvents() && (isSlow || !holdsKeys())) {
            screen.show(painter.paint(screen.size(), controls, activity));
            if (controls != null) {
                clicks.notePainted();
            }
        }
        receive(screen.next(calls.isEmpty() ? millisToAdvance() : SPIN_MILLIS));
        while (!done && !calls.isEmpty() && calls.element().result().isDone()) {
            finish(calls.remove());
        }
        if (controls == null) {
            return;
        }
        while (!done && !holdsKeys() && !waitsForComputer() && !typedAhead.isEmpty()) {
            handle(controls, typedAhead.remove());
        }
        if (!done && calls.isEmpty()) {
            if (!controls.frame().view().size().equals(screen.size())) {
                call(session.redraw(), this::show);
            } else if (millisToAdvance() == 0) {
                add(new Call<>(session.advance(), this::show, false));
            }
        }
    }

    private void handle(PlayControls target, InputEvent event) {
        if (event instanceof InputEvent.Hover hover) {
            call(
                    session.read(view -> renderer.layout().hover(view, hover.x(), hover.y() - 1)),
                    result -> respond(result, () -> {}));
            return;
        }
        if (event instanceof InputEvent.Click click) {
            if (click.isRepeat() && !clicks.continuesPress()) {
                repeatOnCards(target.frame(), click);
                return;
            }
            clicks.notePress();
            clickedLine = Optional.empty();
        }
        if (!(event instanceof InputEvent.Drag) || clicks.continuesPress()) {
            target.handle(event);
        }
    }

    /** A stock is turned with quick clicks, so on cards a double click may send the same line twice. */
    private void repeatOnCards(Frame<ScreenModel> frame, InputEvent.Click click) {
        if (clickedLine.isEmpty() || frame.isCurtain() || frame.ending().isPresent()) {
            return;
        }
        call(
                session.read(view -> {
                    InputResult result = view.panels().stream().anyMatch(Cards.class::isInstance)
                            ? renderer.layout().click(view, click.x(), click.y() - 1, click.second())
                            : InputResult.IGNORED;
                    renderer.layout().dropSelection();
                    return result.command();
                }),
                line -> line.filter(same -> line.equals(clickedLine)).ifPresent(this::send));
    }

    private static boolean isPointer(InputEvent event) {
        return event instanceof InputEvent.Click || event instanceof InputEvent.Drag;
    }

    private long millisToAdvance() {
        OptionalLong due =
                controls == null ? OptionalLong.empty() : controls.frame().advanceInMillis();
        return due.isEmpty()
                ? Long.MAX_VALUE
                : Math.max(0, due.getAsLong() - TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - frameNanos));
    }

    private void receive(InputEvent event) {
        Phase phase = session.activity().phase();
        if (event == InputEvent.Signal.HANG_UP) {
            leavesParlour = true;
            done = true;
        } else if (phase != Phase.IDLE && phase != Phase.QUICK && (event.equals(CTRL_C) || event.equals(ESCAPE))) {
            typedAhead.clear();
            session.cancel();
            done = phase == Phase.STUCK;
            if (done) {
                session.abandon();
            }
            leavesParlour |= done && event.equals(CTRL_C);
        } else if (event.equals(CTRL_C)) {
            leavesParlour = true;
            typedAhead.clear();
            call(session.close(), closed -> done = true);
        } else if (event instanceof InputEvent.Hover) {
            // Only where the mouse is now matters, however long the game has been busy.
            typedAhead.removeIf(InputEvent.Hover.class::isInstance);
            typedAhead.add(event);
        } else if (event != InputEvent.Signal.WAKE && (!isPointer(event) || clicks.isPainted())) {
            typedAhead.add(event);
        }
    }

    private void finish(Call<?> call) throws Failure {
        try {
            call.finish();
        } catch (Failure failure) {
            if (controls == null || session.isClosed()) {
                throw failure;
            }
            controls.transcript.beginReply();
            controls.transcript.add(failure.getMessage(), Tone.WARNING);
        }
    }

    private void show(Frame<ScreenModel> frame) {
        frameNanos = System.nanoTime();
        done = frame.isQuit();
        if (clicks.changes(controls == null ? null : controls.frame(), frame)) {
            typedAhead.removeIf(PlayPage::isPointer);
        }
        if (controls == null) {
            controls = new PlayControls(this, frame);
        }
        controls.show(frame);
    }

    /** A move that is typed ahead waits for the player's next turn. Quit and undo do not wait. */
    private boolean waitsForComputer() {
        return controls != null
                && controls.frame().computerToMove().isPresent()
                && typedAhead.stream().noneMatch(controls::isForHost);
    }

    private boolean holdsKeys() {
        return calls.stream().anyMatch(Call::holdsKeys);
    }

    private <T> void call(CompletableFuture<T> result, Consumer<T> then) {
        add(new Call<>(result, then, true));
    }

    private void add(Call<?> call) {
        calls.add(call);
        var unused = call.result().whenComplete((value, failure) -> screen.wake());
    }

    @Override
    public void send(String line) {
        call(session.send(line), this::show);
    }

    @Override
    public void setClock(boolean isRunning, int speed) {
        call(session.setClock(isRunning, speed), this::show);
    }

    @Override
    public void offer(InputEvent.Key key, Runnable ifUnused) {
        call(session.read(view -> renderer.layout().key(view, key.name())), result -> respond(result, ifUnused));
    }

    @Override
    public void click(int x, int y, boolean second) {
        call(session.read(view -> renderer.layout().click(view, x, y, second)), result -> {
            clickedLine = result.command();
            respond(result, () -> {});
        });
    }

    @Override
    public void drag(int x, int y, boolean isRelease) {
        call(
                session.read(view -> isRelease
                        ? renderer.layout().release(view, x, y)
                        : renderer.layout().drag(view, x, y)),
                result -> respond(result, () -> {}));
    }

    @Override
    public void copy(String text) {
        screen.copy(text);
    }

    private void respond(InputResult result, Runnable ifUnused) {
        if (result.command().isPresent()) {
            send(result.command().get());
        } else if (result.handled()) {
            call(session.redraw(), this::show);
        } else {
            ifUnused.run();
        }
    }
}
