package dev.parlour.launcher.ui.web;

import static dev.parlour.launcher.session.GameSession.await;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.EvictingQueue;
import dev.parlour.core.internal.play.Message;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.View;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.session.Frame;
import dev.parlour.launcher.session.GameClock;
import dev.parlour.launcher.session.GameSession;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.web.FrameJson.EntryJson;
import dev.parlour.launcher.ui.web.FrameJson.MessageJson;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.UUID;
import java.util.function.Function;

/**
 * Adapts a game session to the page's requests. All tabs that show a play share one instance. The scene diffs are
 * accessed only on the game's thread.
 */
final class WebPlay {
    private static final int MOST_CAMERAS = 4;
    private static final int MOST_ENTRIES = 200;

    final GameSession<List<PanelJson>> session;

    private final String unsavedId = "unsaved-" + UUID.randomUUID();
    private final Queue<EntryJson> transcript = EvictingQueue.create(MOST_ENTRIES);
    private final LoadingCache<String, SceneDiff> cameras = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(MOST_CAMERAS)
            .build(CacheLoader.from(SceneDiff::new));
    private volatile String id = unsavedId;
    private volatile boolean isOpeningUnread;
    private boolean wasCurtain;

    WebPlay(GameSessions sessions) {
        session = sessions.create(this::render);
    }

    /** Returns the name by which the page asks for this play. Loading and playing again change it. */
    String id() {
        return id;
    }

    FrameJson open(PlayRequest request) throws Failure {
        return json(await(session.open(request)), true);
    }

    /**
     * Resumes a save before another request runs. If it continues as a copy, the next frame carries the opening's
     * messages, which say so.
     */
    void resume(SaveInfo save) throws Failure {
        isOpeningUnread = !open(new PlayRequest.Resume(save)).id().equals(save.name());
    }

    /** Returns the play as {@link #reopen} does, with a notice at the end. */
    FrameJson reopenWith(String notice) throws Failure {
        synchronized (this) {
            transcript.add(new EntryJson("", false, List.of(MessageJson.of(new Message.Prose(notice)))));
        }
        return reopen();
    }

    /** Returns the play with all of its transcript, for a page that has just been loaded. */
    FrameJson reopen() throws Failure {
        return json(await(session.setClock(false, GameClock.SPEEDS.get(0))), true);
    }

    FrameJson send(RequestBody request) throws Failure {
        return send(request.text("line"), request.index("revision"));
    }

    FrameJson tick() throws Failure {
        return json(await(session.advance()), false);
    }

    FrameJson setClock(RequestBody request) throws Failure {
        int speed = request.index("speed");
        if (!GameClock.SPEEDS.contains(speed)) {
            throw RequestBody.wrong("speed", "one of " + GameClock.SPEEDS);
        }
        return json(await(session.setClock(request.flag("running"), speed)), false);
    }

    FrameJson useTool(RequestBody request) throws Failure {
        int revision = request.index("revision");
        int index = request.index("tool");
        double x1 = request.number("x1");
        double y1 = request.number("y1");
        double x2 = request.number("x2");
        double y2 = request.number("y2");
        OptionalLong instance = request.id("instance");
        Optional<String> line = read(
                        request,
                        Scene.class,
                        scene -> scene.tools().stream().skip(index).findFirst())
                .flatMap(Function.identity())
                .flatMap(tool -> tool.command(x1, y1, x2, y2, instance));
        return send(line.orElse(""), revision);
    }

    Optional<BoardWindow.BoardWindowJson> board(RequestBody request) throws Failure {
        BoardWindow window = new BoardWindow(request);
        return read(request, Board.class, board -> window.of(board, session.resources()));
    }

    Optional<PagePictures.PicturesJson> cardPictures(RequestBody request) throws Failure {
        PagePictures pictures = new PagePictures(request);
        return read(request, Cards.class, cards -> pictures.of(cards, session.resources()));
    }

    record CaptionJson(String text) {}

    /** Returns a tool's caption for the area that its preview covers. */
    Optional<CaptionJson> toolCaption(RequestBody request) throws Failure {
        int index = request.index("tool");
        Region covered = region(request, "x", "y", "width", "depth");
        return read(
                        request,
                        Scene.class,
                        scene -> scene.tools().stream()
                                .skip(index)
                                .findFirst()
                                .map(tool -> new CaptionJson(tool.caption(covered))))
                .flatMap(Function.identity());
    }

    Optional<SceneDiff.SceneChangesJson> scene(RequestBody request) throws Failure {
        Region region = region(request, "x", "y", "width", "depth");
        Region near = request.has("nearX") ? region(request, "nearX", "nearY", "nearWidth", "nearDepth") : region;
        double grain = Math.abs(request.number("grain"));
        int since = request.index("since");
        String camera = request.text("camera");
        return read(
                request, Scene.class, scene -> cameras.getUnchecked(camera).since(since, scene, region, near, grain));
    }

    private static Region region(RequestBody request, String x, String y, String width, String depth) {
        return Region.of(
                request.number(x), request.number(y), Math.abs(request.number(width)), Math.abs(request.number(depth)));
    }

    private FrameJson send(String line, int revision) throws Failure {
        Frame<List<PanelJson>> frame = await(session.send(line, revision));
        return json(frame, frame.cause() == Frame.Cause.OPENED || frame.cause() == Frame.Cause.STALE);
    }

    /** Reads the panel at the request's index. The result is empty if that panel is no longer of this kind. */
    private <P extends Panel, T> Optional<T> read(RequestBody request, Class<P> kind, Function<P, T> reader)
            throws Failure {
        int index = request.index("panel");
        return await(session.read(view -> view.panels().stream()
                .skip(index)
                .findFirst()
                .filter(kind::isInstance)
                .map(kind::cast)
                .map(reader)));
    }

    private List<PanelJson> render(Frame<View> frame) {
        if (frame.cause() == Frame.Cause.OPENED) {
            cameras.invalidateAll();
        }
        return frame.view().panels().stream().map(PanelJson::of).toList();
    }

    private synchronized FrameJson json(Frame<List<PanelJson>> frame, boolean whole) {
        if (frame.cause() == Frame.Cause.OPENED || frame.isCurtain()) {
            transcript.clear();
        }
        // The line that lifts a curtain is not a move, so it is not echoed.
        String line = wasCurtain ? "" : frame.line();
        wasCurtain = frame.isCurtain();
        boolean isSilent = line.isEmpty() && frame.turn().messages().isEmpty();
        List<EntryJson> added = isSilent ? List.of() : List.of(EntryJson.of(line, frame));
        transcript.addAll(added);
        id = frame.playName().orElse(unsavedId);
        boolean isWhole = whole || frame.isCurtain() || isOpeningUnread;
        isOpeningUnread = false;
        return FrameJson.of(frame, id, frame.view(), isWhole ? List.copyOf(transcript) : added, isWhole);
    }
}
