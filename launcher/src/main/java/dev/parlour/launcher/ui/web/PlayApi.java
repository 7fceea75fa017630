package dev.parlour.launcher.ui.web;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.RemovalNotification;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.GameSession;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Inject;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;

/**
 * The plays that pages have open, by name. Closing one loses nothing, since a request for a play that is not open
 * resumes it from its journal. Thread-safe.
 */
final class PlayApi {
    private static final int MOST_OPEN = 16;

    /** A play that is slower to close than this goes on closing after the answer. */
    private static final int CLOSING_SECONDS = 5;

    /** A request to one play. */
    interface Request<T> {
        T answer(WebPlay play) throws Failure;
    }

    private final GameSessions sessions;
    private final Saves saves;
    private final Cache<String, WebPlay> open = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(MOST_OPEN)
            .removalListener(PlayApi::closeIfEvicted)
            .build();

    @Inject
    PlayApi(GameSessions sessions, Saves saves) {
        this.sessions = sessions;
        this.saves = saves;
    }

    FrameJson start(PlayRequest request) throws Failure {
        WebPlay play = new WebPlay(sessions);
        FrameJson first = play.open(request);
        open.put(play.id(), play);
        return first;
    }

    /** Works on the play or save of this name. */
    <T> T use(String id, Request<T> request) throws Failure {
        WebPlay play = openOrResume(id);
        try {
            return request.answer(play);
        } catch (GameSession.ClosedException leftByAnotherTab) {
            open.asMap().remove(id, play);
            return use(id, request);
        } finally {
            if (!play.id().equals(id) && open.asMap().remove(id, play)) {
                open.put(play.id(), play);
            }
        }
    }

    /** Interrupts whatever a play is busy with. */
    void cancel(String id) {
        find(id).ifPresent(play -> play.session.cancel());
    }

    void leave(String id) {
        find(id).ifPresent(PlayApi::close);
    }

    void leaveAll() {
        open.asMap().values().forEach(PlayApi::close);
    }

    private Optional<WebPlay> find(String id) {
        return Optional.ofNullable(open.getIfPresent(id));
    }

    /** Two tabs that reload together share one session, because the cache loads a name only once. */
    private WebPlay openOrResume(String id) throws Failure {
        try {
            return open.get(id, () -> {
                WebPlay play = new WebPlay(sessions);
                play.open(new PlayRequest.Resume(saves.find(id)));
                return play;
            });
        } catch (ExecutionException e) {
            Throwables.throwIfInstanceOf(requireNonNull(e.getCause()), Failure.class);
            throw new IllegalStateException(e);
        }
    }

    private static void closeIfEvicted(RemovalNotification<String, WebPlay> removal) {
        if (removal.wasEvicted()) {
            close(requireNonNull(removal.getValue()));
        }
    }

    private static void close(WebPlay play) {
        play.session
                .close()
                .completeOnTimeout(false, CLOSING_SECONDS, TimeUnit.SECONDS)
                .join();
    }
}
