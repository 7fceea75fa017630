package dev.parlour.launcher.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.parlour.core.Choice;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.launcher.session.GameThread.Phase;
import dev.parlour.launcher.session.KeyBindings.Action;
import dev.parlour.launcher.session.KeyBindings.Binding;
import dev.parlour.launcher.system.Failure;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameSessionTest {

    @AutoClose
    private final MockLauncher launcher;

    GameSessionTest(@TempDir Path home) throws Exception {
        launcher = new MockLauncher(home);
    }

    @Test
    void aPlayTakesItsSeedFromTheSourceAndItsTitleComesInParts() throws Exception {
        Frame<String> first = launcher.play().first;

        assertThat(first.title()).isEqualTo(new Title("Mock", "", OptionalLong.of(101)));
        assertThat(first.cause()).isEqualTo(Frame.Cause.OPENED);
        verify(launcher.game).start("", 101);
    }

    @Test
    void everyCallIntoTheGameIsOnOneThreadThatIsNotTheCallers() throws Exception {
        Set<Thread> threads = new HashSet<>();
        launcher.onMove(() -> threads.add(Thread.currentThread()));
        Player player = launcher.play();

        player.send("move");
        player.session.read(view -> threads.add(Thread.currentThread())).join();

        assertThat(threads).hasSize(1).doesNotContain(Thread.currentThread());
    }

    @Test
    void aCommandThatThrowsIsAnsweredAndTheSessionGoesOn() throws Exception {
        Player player = launcher.play();
        launcher.onMove(() -> {
            throw new IllegalArgumentException("boom");
        });

        Turn turn = player.send("move");

        assertThat(turn.outcome()).isEqualTo(Turn.Outcome.FAILED);
        assertThat(turn.texts()).singleElement().asString().contains("IllegalArgumentException (boom)");
        assertThat(player.session.isClosed()).isFalse();
    }

    @Test
    void aGameThatCannotBeRebuiltEndsTheSessionWithOneMessage() throws Exception {
        Player player = launcher.play();
        launcher.onMove(() -> {
            throw new IllegalStateException("boom");
        });
        when(launcher.game.start(anyString(), anyLong())).thenThrow(new IllegalStateException("no more"));

        assertThatThrownBy(() -> GameSession.await(player.session.send("move")))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("Mock can't go on", "no more", "parlour.log");
        assertThatThrownBy(() -> GameSession.await(player.session.redraw()))
                .isInstanceOf(GameSession.ClosedException.class);
    }

    @Test
    void slowWorkIsReportedAndCancelled() throws Exception {
        Player player = launcher.play();
        CountDownLatch started = new CountDownLatch(1);
        Semaphore release = new Semaphore(0);
        launcher.onMove(() -> {
            started.countDown();
            release.acquireUninterruptibly();
        });
        List<Phase> phases = new ArrayList<>();

        CompletableFuture<Frame<String>> answer = player.session.send("move");
        started.await();
        phases.add(player.session.activity().phase());
        launcher.pass(200);
        phases.add(player.session.activity().phase());
        player.session.cancel();
        phases.add(player.session.activity().phase());
        launcher.pass(1000);
        phases.add(player.session.activity().phase());
        release.release();

        assertThat(answer.join().turn()).isEqualTo(Turn.CANCELLED);
        assertThat(phases).containsExactly(Phase.QUICK, Phase.BUSY, Phase.STOPPING, Phase.STUCK);
        assertThat(player.session.activity().phase()).isEqualTo(Phase.IDLE);
    }

    @Test
    void theClockStartsPausedAndTicksOnlyWhenDue() throws Exception {
        launcher.withClock(Duration.ofSeconds(1));
        Player player = launcher.play();
        assertThat(player.take(player.session.advance()).advanceInMillis()).isEmpty();

        player.take(player.session.setClock(true, 1));
        assertThat(player.take(player.session.advance()).advanceInMillis()).hasValue(1000);
        launcher.pass(999);
        assertThat(player.take(player.session.advance()).advanceInMillis()).hasValue(1);
        launcher.verifyMoves(1);

        launcher.pass(60_000);
        player.take(player.session.advance());
        launcher.verifyMoves(2);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 250", "3, 2, 166", "10, 5, 125"})
    void aFastClockPlaysSeveralTicksToABeat(int speed, int ticks, long beatMillis) throws Exception {
        launcher.withClock(Duration.ofMillis(250));
        Player player = launcher.play();

        player.take(player.session.setClock(true, speed));

        assertThat(player.take(player.session.advance()).advanceInMillis()).hasValue(beatMillis);
        launcher.verifyMoves(ticks);
    }

    @Test
    void aRefusedTickPausesTheClock() throws Exception {
        launcher.withClock(Duration.ofMillis(250));
        when(launcher.move.run(any(), any())).thenReturn(Reply.refused("Out of fuel."));
        Player player = launcher.play();

        player.take(player.session.setClock(true, 10));

        assertThat(player.take(player.session.advance()).advanceInMillis()).isEmpty();
        launcher.verifyMoves(1);
    }

    @Test
    void aLineAimedAtAnEarlierFrameIsNotSent() throws Exception {
        Player player = launcher.play();
        player.send("move");

        assertThat(player.take(player.session.send("move", player.first.revision()))
                        .cause())
                .isEqualTo(Frame.Cause.STALE);
        launcher.verifyMoves(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1.", "Play again", "AGAIN"})
    void anEndingOffersTheSameWorldWithAFreshSeed(String line) throws Exception {
        Player player = launcher.play();
        launcher.onMove(() -> launcher.status = Status.WON);
        player.send("move");
        assertThat(player.frame().menu()).extracting(Choice::label).containsExactly("Play again", "Leave", "Undo");

        player.send(line);

        assertThat(player.frame().title().seed()).hasValue(102);
        assertThat(player.frame().ending()).isEmpty();
    }

    @Test
    void anEndingsNumbersAreItsOwnAndNotTheGames() throws Exception {
        Player player = launcher.play();
        launcher.onMove(() -> launcher.status = Status.LOST);
        player.send("move");

        assertThat(player.send("4").texts().get(0)).contains("Choose a number from 1 to 3.");
        player.send("2");

        assertThat(player.frame().isQuit()).isTrue();
        assertThat(player.session.isClosed()).isTrue();
    }

    @Test
    void aGamesOwnUndoKeyIsNotOfferedAfterTheEnd() throws Exception {
        when(launcher.move.usage()).thenReturn(Usage.of("undo", "").withKey("u", "undo"));
        launcher.onMove(() -> launcher.status = Status.LOST);
        Player player = launcher.play();
        assertThat(player.frame().keys().find("u")).isPresent();

        player.send("undo");

        assertThat(player.frame().keys().find("u")).isEmpty();
    }

    @Test
    void theHostTakesTheKeysThatTheGameLeavesFree() throws Exception {
        when(launcher.move.usage()).thenReturn(Usage.of("move", "").withKey("r", "move right"));
        Player player = launcher.play();

        assertThat(player.frame().keys().all()).extracting(Binding::key).containsExactly("r", "?", ":", "q", "u", "1");
        assertThat(player.frame().keys().find("R")).contains(new Binding("r", Action.GAME_LINE, "move right"));

        launcher.onMove(() -> launcher.status = Status.WON);
        player.send("move");
        assertThat(player.frame().keys().all())
                .extracting(Binding::key)
                .containsExactly("?", ":", "q", "u", "1", "2", "3");
    }

    @Test
    void undoPausesTheClockSoThatTwoUndosReachTheLastMove() throws Exception {
        launcher.addCommand("build");
        launcher.withClock(Duration.ofMillis(250));
        Player player = launcher.play();
        player.send("build");
        player.take(player.session.setClock(true, 10));
        player.take(player.session.advance());

        player.send("undo");
        launcher.pass(1000);

        assertThat(player.take(player.session.advance()).undo().canRedo()).isTrue();
        assertThat(player.send("undo").texts()).containsExactly("Undid \"build\".");
    }
}
