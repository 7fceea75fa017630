package dev.parlour.launcher.ui.screen;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.MockLauncher;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.ui.screen.panels.Theme;
import dev.parlour.launcher.worlds.WorldFinder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Presses keys on a game's page, with a mock game behind the launcher's bindings and a mock screen. */
class PlayControlsTest {
    private static final long PATIENCE_SECONDS = 120;

    private final Screen screen = mock();
    private final BlockingQueue<InputEvent> events = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> shown = new LinkedBlockingQueue<>();
    private final AtomicInteger moves = new AtomicInteger();

    @AutoClose
    private MockLauncher launcher;

    private FutureTask<Boolean> leavesParlour;

    @BeforeEach
    void mockAGameThatCountsItsMoves(@TempDir Path home) throws Exception {
        launcher = new MockLauncher(home);
        launcher.onMove(moves::incrementAndGet);
        when(launcher.move.usage()).thenReturn(Usage.of("move", "Make a move").withKey("m", "move"));
        when(launcher.state.view()).then(call -> View.of(Text.of("Moves: " + moves)));
        doAnswer(call -> {
                    moves.set(0);
                    launcher.status = Status.PLAYING;
                    return launcher.state;
                })
                .when(launcher.game)
                .start(anyString(), anyLong());

        when(screen.size()).thenReturn(new Screen.Size(80, 24));
        when(screen.next(anyLong())).then(call -> {
            InputEvent event = events.poll(call.<Long>getArgument(0), MILLISECONDS);
            return event == null ? InputEvent.Signal.WAKE : event;
        });
        doAnswer(call -> events.add(InputEvent.Signal.WAKE)).when(screen).wake();
        doAnswer(call -> shown.add(
                        String.join("\n", call.<Screen.Image>getArgument(0).rows())))
                .when(screen)
                .show(any());
        leavesParlour = new FutureTask<>(
                () -> new PlayPage(screen, Theme.of(false, false), launcher.injector.getInstance(GameSessions.class))
                        .play(new PlayRequest.NewGame("mock", WorldFinder::first, OptionalLong.empty())));
    }

    @AfterEach
    void leave() throws Exception {
        press("ctrl-c");
        leavesParlour.get(PATIENCE_SECONDS, SECONDS);
    }

    @Test
    void singleKeysUndoRedoAndLeaveTheGame() throws Exception {
        open();
        press("m", "m").see("Moves: 2");
        press("u").see("Moves: 1");
        press("r").see("Moves: 2");
        press("q");
        assertThat(leavesParlour.get(PATIENCE_SECONDS, SECONDS)).isFalse();
    }

    @Test
    void secondHalfOfADoubleClickDoesNotReachTheNextFrame() throws Exception {
        when(launcher.state.choices()).thenReturn(List.of(Choice.of("Move", "move")));
        open();
        press("m").see("Moves: 1");
        events.add(new InputEvent.Click(3, 21, false));
        see("Moves: 2");
        events.add(new InputEvent.Click(3, 21, false, true));
        press(":", "x", "y", "z").see("xyz");
        launcher.verifyMoves(2);
    }

    @Test
    void ctrlCLeavesParlour() throws Exception {
        open();
        press("ctrl-c");
        assertThat(leavesParlour.get(PATIENCE_SECONDS, SECONDS)).isTrue();
    }

    @Test
    void onTheCommandLineTheSingleKeysAreLetters() throws Exception {
        open();
        press("m", ":", "q", "u", "r").see("qur");
        press("escape", "m").see("Moves: 2");
    }

    @Test
    void spaceRunsAndPausesTheClockAndTheSpeedKeyKeepsItsState() throws Exception {
        when(launcher.state.view())
                .then(call -> View.of(Text.of("Moves: " + moves)).withClock("move", Duration.ofMillis(120)));
        open();
        press(" ").see("Moves: 1");
        launcher.pass(120);
        see("Moves: 2");
        press(">").see("running, speed 3");
        press(" ").see("paused, speed 3");
        int whenPaused = moves.get();
        launcher.pass(10_000);
        press("m").see("Moves: " + (whenPaused + 1));
        press(":", "x", "y", "z").see("xyz");
        launcher.verifyMoves(whenPaused + 1);
    }

    @Test
    void escapeCancelsASlowMoveAndDropsTheKeysTypedMeanwhile() throws Exception {
        launcher.onMove(() -> {
            moves.incrementAndGet();
            launcher.pass(300);
            try {
                new CountDownLatch(1).await();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        open();
        press("m").see("Esc cancels");
        press("m", "escape").see("q quit");
        press(":", "x", "y", "z").see("xyz");
        launcher.verifyMoves(1);
        assertThat(moves).hasValue(0);
    }

    @Test
    void anEndingOffersUndoAnotherPlayAndLeaving() throws Exception {
        launcher.onMove(() -> launcher.status = moves.incrementAndGet() == 2 ? Status.WON : Status.PLAYING);
        open();
        press("m", "m").see("Play again");
        press("m", "3").see("Moves: 1");
        press("m").see("Play again");
        press("1").see("Moves: 0");
        verify(launcher.game).start(anyString(), eq(102L));
        press("m", "m").see("Play again");
        press("2");
        assertThat(leavesParlour.get(PATIENCE_SECONDS, SECONDS)).isFalse();
    }

    private void open() throws InterruptedException {
        new Thread(leavesParlour).start();
        see("Moves: 0");
    }

    private PlayControlsTest press(String... keys) {
        shown.clear();
        Stream.of(keys).map(InputEvent.Key::new).forEach(events::add);
        return this;
    }

    /** Waits until the page shows a text. */
    private void see(String text) throws InterruptedException {
        long end = System.nanoTime() + SECONDS.toNanos(PATIENCE_SECONDS);
        String page = "";
        while (!page.contains(text) && System.nanoTime() < end) {
            page = Objects.requireNonNullElse(shown.poll(1, SECONDS), page);
        }
        assertThat(page).contains(text);
    }
}
