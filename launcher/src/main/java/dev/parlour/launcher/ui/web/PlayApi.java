package dev.parlour.launcher.ui.web;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.RemovalNotification;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.session.GameSession;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.GameThread;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The cache of open plays, by name. Closing a play loses nothing, because the next request for it resumes it from its
 * save. Thread-safe.
 */
final class PlayApi {
    private static final int MOST_OPEN = 16;
    private static final String ABANDONED = "The game did not stop, so it was reopened from its save.";

    /** How long a page that is leaving or loading waits for a busy play, before it cancels the work. */
    private static final long PATIENCE_MILLIS = 5000;

    /** A request to one play. */
    interface Request<T> {
        T answer(WebPlay play) throws Failure;
    }

    private final GameSessions sessions;
    private final Saves saves;
    private final Cache<String, WebPlay> open = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(MOST_OPEN)
            .removalListener(this::closeIfEvicted)
            .build();

    private final Queue<String> lostMoves = new ConcurrentLinkedQueue<>();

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

    /** Runs a request on the play with this name, and resumes the play first if it is not open. */
    <T> T use(String id, Request<T> request) throws Failure {
        return use(id, request, reopened -> {
            throw new Failure(ABANDONED);
        });
    }

    /** Runs a request that changes a play. If the game hangs and is abandoned, returns the play as last saved. */
    FrameJson change(String id, Request<FrameJson> request) throws Failure {
        return use(id, request, reopened -> reopened.reopenWith(ABANDONED));
    }

    private <T> T use(String id, Request<T> request, Request<T> ifAbandoned) throws Failure {
        WebPlay play = openOrResume(id);
        try {
            return request.answer(play);
        } catch (GameSession.ClosedException leftByAnotherTab) {
            // The save must be unlocked before it is resumed, or the play would continue as a copy.
            play.session.close().exceptionally(lost -> false).join();
            open.asMap().remove(id, play);
            return use(id, request, ifAbandoned);
        } catch (GameSession.AbandonedException stuck) {
            open.asMap().remove(id, play);
            return use(id, ifAbandoned, ifAbandoned);
        } finally {
            if (!play.id().equals(id) && open.asMap().remove(id, play)) {
                open.put(play.id(), play);
            }
        }
    }

    /** Returns a play for a page that has just loaded. That page has no Cancel button yet, so slow work times out. */
    FrameJson reopen(String id) throws Failure {
        find(id).ifPresent(PlayApi::awaitOrStop);
        return use(id, WebPlay::reopen);
    }

    /** Cancels the play's running command, if any. */
    void cancel(String id) {
        find(id).ifPresent(PlayApi::stop);
    }

    void leave(String id) {
        find(id).ifPresent(this::close);
    }

    void leaveAll() {
        open.asMap().values().forEach(this::close);
    }

    /** Returns a warning for each play that was left with unsaved moves since the last call. */
    List<String> takeLostMoves() {
        return Stream.generate(lostMoves::poll).takeWhile(Objects::nonNull).toList();
    }

    private Optional<WebPlay> find(String id) {
        return Optional.ofNullable(open.getIfPresent(id));
    }

    /** Two tabs that reload together share one session, because the cache loads a name only once. */
    private WebPlay openOrResume(String id) throws Failure {
        try {
            return open.get(id, () -> {
                WebPlay play = new WebPlay(sessions);
                play.resume(saves.find(id));
                return play;
            });
        } catch (ExecutionException e) {
            Throwables.throwIfInstanceOf(requireNonNull(e.getCause()), Failure.class);
            throw new IllegalStateException(e);
        }
    }

    private void closeIfEvicted(RemovalNotification<String, WebPlay> removal) {
        if (removal.wasEvicted()) {
            close(requireNonNull(removal.getValue()));
        }
    }

    private void close(WebPlay play) {
        awaitOrStop(play);
        try {
            GameSession.await(play.session.close());
        } catch (Failure failure) {
            lostMoves.add(failure.getMessage());
        }
        open.asMap().remove(play.id(), play);
    }

    private static void awaitOrStop(WebPlay play) {
        if (!isIdleWithin(play, PATIENCE_MILLIS)) {
            stop(play);
        }
    }

    private static void stop(WebPlay play) {
        play.session.cancel();
        if (!isIdleWithin(play, GameThread.STUCK_MILLIS)) {
            play.session.abandon();
        }
    }

    private static boolean isIdleWithin(WebPlay play, long millis) {
        return play.session
                .whenIdle()
                .completeOnTimeout(false, millis, TimeUnit.MILLISECONDS)
                .join();
    }
}
