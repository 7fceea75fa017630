package dev.parlour.launcher.ui.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.RETURNS_DEEP_STUBS;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.session.MockLauncher;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.worlds.WorldFinder;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@link PlayApi} and the {@link WebPlay}s that it holds. */
class PlayApiTest {

    @AutoClose
    private MockLauncher launcher;

    private PlayApi plays;

    @BeforeEach
    void create(@TempDir Path home) throws Exception {
        launcher = new MockLauncher(home);
        plays = launcher.injector.getInstance(PlayApi.class);
    }

    @AfterEach
    void leave() {
        plays.leaveAll();
    }

    @Test
    void aCommandSendsItsOwnEntryAndAReloadSendsThemAll() throws Exception {
        FrameJson moved = send(send(start(), "move"), "move");
        FrameJson reloaded = plays.use(moved.id(), WebPlay::reopen);

        assertThat(moved.whole()).isFalse();
        assertThat(moved.entries()).hasSize(1);
        assertThat(reloaded.whole()).isTrue();
        assertThat(reloaded.entries()).extracting(FrameJson.EntryJson::line).endsWith("move", "move");
    }

    @Test
    void aCommandFromATabThatFellBehindIsNotPlayed() throws Exception {
        FrameJson behind = send(start(), "move");
        send(behind, "move");

        FrameJson answer = send(behind, "move");

        assertThat(answer.stale()).isTrue();
        assertThat(answer.whole()).isTrue();
        launcher.verifyMoves(2);
    }

    @Test
    void aPlayThatWasLeftResumesFromItsJournal() throws Exception {
        FrameJson moved = send(start(), "move");
        plays.leave(moved.id());

        FrameJson resumed = plays.use(moved.id(), WebPlay::reopen);

        assertThat(resumed.title()).isEqualTo(moved.title());
        assertThat(resumed.undo().canUndo()).isTrue();
    }

    @Test
    void oneTabLeavingDoesNotMakeAnothersNextMoveStale() throws Exception {
        FrameJson shown = send(start(), "move");
        plays.leave(shown.id());

        FrameJson next = send(shown, "move");

        assertThat(next.stale()).isFalse();
        assertThat(next.id()).isEqualTo(shown.id());
    }

    @Test
    void aCommandThatIgnoresCancelDoesNotLockItsPlay() throws Exception {
        FrameJson shown = send(start(), "move");
        CountDownLatch looping = new CountDownLatch(1);
        Semaphore release = new Semaphore(0);
        launcher.onMove(() -> {
            looping.countDown();
            release.acquireUninterruptibly();
        });
        FutureTask<FrameJson> stuck = new FutureTask<>(() -> send(shown, "move"));
        new Thread(stuck).start();
        looping.await();
        launcher.onMove(() -> {});

        plays.cancel(shown.id());

        assertThat(stuck.get().whole()).isTrue();
        assertThat(stuck.get().entries().toString()).contains("did not stop");
        FrameJson next = send(shown, "undo");
        assertThat(next.id()).isEqualTo(shown.id());
        assertThat(next.undo()).isEqualTo(new Frame.Undo(true, false, true));
        release.release();
    }

    @Test
    void anUnknownPlayIsNamed() {
        assertThatThrownBy(() -> plays.use("nothing", WebPlay::reopen)).hasMessageContaining("nothing");
    }

    @Test
    void aReloadPausesTheClock() throws Exception {
        launcher.withClock(Duration.ofSeconds(1));
        String id = start().id();
        RequestBody run = body("{\"running\": true, \"speed\": 3}");

        assertThat(plays.use(id, play -> play.setClock(run)).clock().running()).isTrue();
        assertThat(plays.use(id, WebPlay::reopen).clock().running()).isFalse();
    }

    @Test
    void aSpeedThatIsNotOfferedIsRefused() throws Exception {
        String id = start().id();
        RequestBody run = body("{\"running\": true, \"speed\": 2}");

        assertThatThrownBy(() -> plays.use(id, play -> play.setClock(run))).hasMessageContaining("one of [1, 3, 10]");
    }

    private FrameJson start() throws Exception {
        return plays.start(new PlayRequest.NewGame("mock", WorldFinder::first, OptionalLong.of(1)));
    }

    private FrameJson send(FrameJson shown, String line) throws Exception {
        RequestBody request = body("{\"line\": \"" + line + "\", \"revision\": " + shown.revision() + "}");
        return plays.change(shown.id(), play -> play.send(request));
    }

    private static RequestBody body(String json) throws IOException {
        Context request = mock(Context.class, RETURNS_DEEP_STUBS);
        when(request.req().getInputStream().readNBytes(anyInt())).thenReturn(json.getBytes(UTF_8));
        return RequestBody.of(request);
    }
}
