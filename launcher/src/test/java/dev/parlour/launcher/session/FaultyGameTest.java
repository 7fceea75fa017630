package dev.parlour.launcher.session;

import static dev.parlour.launcher.session.CounterGame.shown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Text;
import dev.parlour.launcher.worlds.WorldFinder;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a game's view or commands do wrong, the player gets the last good state. */
class FaultyGameTest {

    @AutoClose
    private final CounterGame counter;

    FaultyGameTest(@TempDir Path home) {
        counter = new CounterGame(home);
    }

    private static Board failing(Runnable fault) {
        return Board.of(1, 1, (row, column) -> {
            fault.run();
            throw new IllegalStateException("bad cell");
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMoveThatBreaksTheViewIsTakenBackAndNeverSaved(boolean snapshots) throws Exception {
        counter.offersSnapshots = snapshots;
        counter.panel = value -> value == 3 ? failing(() -> {}) : Text.of("" + value);
        Player player = counter.start("up 2");

        assertThat(player.send("up").texts().get(0)).contains("bad cell", "It is as it was before.");
        assertThat(shown(player)).isEqualTo(2);
        assertThat(shown(counter.resume(""))).isEqualTo(2);
    }

    @Test
    void aFaultInADistantPartOfTheViewTakesNoMoveBack() throws Exception {
        AtomicBoolean isScrolledFar = new AtomicBoolean();
        GameSession<String> session = counter.sessions.create(frame -> {
            String text = frame.view().text().strip();
            return isScrolledFar.get() && text.matches("[0-9]+")
                    ? failing(() -> {}).text()
                    : text;
        });
        session.open(new PlayRequest.NewGame("counter", WorldFinder::first, OptionalLong.of(1)))
                .join();
        session.send("up 4").join();
        isScrolledFar.set(true);

        assertThat(session.redraw().join().view()).contains("bad cell", "No move has been lost.");
        session.send("up").join();
        isScrolledFar.set(false);
        assertThat(session.redraw().join().view()).isEqualTo("5");
        assertThat(shown(counter.resume(""))).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"up", "tick"})
    void aViewThatHangsIsAbandonedAndThePlayResumesUnderItsOwnName(String line) throws Exception {
        counter.offersSnapshots = true;
        CountDownLatch hanging = new CountDownLatch(1);
        Semaphore release = new Semaphore(0);
        counter.panel = value -> value != 3
                ? Text.of("" + value)
                : failing(() -> {
                    hanging.countDown();
                    release.acquireUninterruptibly();
                });
        Player player = counter.start("up 2");
        CompletableFuture<Frame<String>> answer = player.session.send(line);
        hanging.await();

        player.session.abandon();

        assertThatThrownBy(() -> GameSession.await(answer)).isInstanceOf(GameSession.AbandonedException.class);
        Player resumed = counter.resume("");
        assertThat(shown(resumed)).isEqualTo(2);
        assertThat(resumed.frame().playName()).contains("counter-1");
        release.release(10);
    }

    @Test
    void aSaveWhoseLastStateHasNoViewOpensAtTheOneBefore() throws Exception {
        counter.start("up", "up", "up", "quit");
        counter.panel = value -> Text.of(value == 3 ? null : "" + value);

        Player player = counter.resume("");

        assertThat(player.first.turn().texts().get(1)).contains("without the last command");
        assertThat(shown(player)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anUndoThatLeadsSomewhereElseWarnsOnce(boolean snapshots) throws Exception {
        counter.offersSnapshots = snapshots;
        counter.panel = value -> Text.of(value + " " + counter.commandsRun);
        Player player = counter.start("up", "up", "up");

        assertThat(player.send("undo").texts()).last().asString().contains("not deterministic");
        assertThat(player.send("undo").texts()).containsExactly("Undid \"up\".");
    }
}
