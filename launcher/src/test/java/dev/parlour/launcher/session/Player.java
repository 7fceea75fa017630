package dev.parlour.launcher.session;

import dev.parlour.core.internal.play.Turn;
import dev.parlour.launcher.system.Failure;
import java.util.concurrent.CompletableFuture;

/** Plays a session one line at a time, and keeps its last frame with the view in plain form. */
public final class Player implements AutoCloseable {
    public final GameSession<String> session;
    public final Frame<String> first;
    private Frame<String> last;

    public Player(GameSessions sessions, PlayRequest request) throws Failure {
        session = sessions.create(frame -> frame.view().text().strip());
        first = GameSession.await(session.open(request));
        last = first;
    }

    public Frame<String> frame() {
        return last;
    }

    public Turn send(String line) {
        return take(session.send(line)).turn();
    }

    /** Waits for a frame, and keeps it. */
    public Frame<String> take(CompletableFuture<Frame<String>> next) {
        last = next.join();
        return last;
    }

    @Override
    public void close() {
        session.close().join();
    }
}
