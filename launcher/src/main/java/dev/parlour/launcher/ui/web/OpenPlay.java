package dev.parlour.launcher.ui.web;

import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.StateView;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.internal.play.Turn.Outcome;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.launcher.session.Table;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;

/** A table as pages see it. Every tab on a play shares this one, and {@link Plays} lets them in one at a time. */
final class OpenPlay {
    private static final int MOST_CAMERAS = 4;
    private static final int MOST_TICKS = 20;
    private static final Turn NOTHING = Turn.of(Outcome.SHOW);

    private final Table table;
    private final String unsavedId = "unsaved-" + UUID.randomUUID();
    private final Map<String, SceneDiff> cameras = new LinkedHashMap<>(MOST_CAMERAS, 1, true);
    private Transcript transcript;

    /** Counts the player's changes, so that a tab that missed one can't act on what it still shows. Ticks don't count. */
    private int revision = ThreadLocalRandom.current().nextInt(1 << 30);

    OpenPlay(Table table) {
        this.table = table;
        this.transcript = new Transcript(table.welcome());
    }

    String id() {
        return table.playName().orElse(unsavedId);
    }

    GameEntry game() {
        return table.game();
    }

    void close() {
        table.close();
    }

    /** Returns the play with all of its transcript. */
    Fields whole() {
        return frame("", NOTHING).with("entries", transcript.entries()).with("whole", true);
    }

    Fields send(Body request) {
        String line = request.text("line");
        return isStale(request) ? stale() : after(line, table::send);
    }

    Fields again() {
        return after("", any -> table.again());
    }

    /** Sends the clock's command some times, and stops early at anything that the player should read. */
    Fields tick(Body request) {
        Turn turn = NOTHING;
        for (int left = request.whole("times", 1, MOST_TICKS); left > 0 && turn.equals(NOTHING); left--) {
            turn = table.playthrough()
                    .look(seen -> seen.view().clockCommand())
                    .map(table::send)
                    .orElseGet(() -> Turn.refused("This game has no clock now."));
        }
        return frame("", turn);
    }

    Fields useTool(Body request) {
        int index = request.index("tool");
        double x1 = request.number("x1");
        double y1 = request.number("y1");
        double x2 = request.number("x2");
        double y2 = request.number("y2");
        OptionalLong instance = instance(request.text("instance"));
        if (isStale(request)) {
            return stale();
        }
        return read(
                        request,
                        Scene.class,
                        scene -> scene.tools().stream().skip(index).findFirst())
                .flatMap(Function.identity())
                .flatMap(tool -> tool.command(x1, y1, x2, y2, instance))
                .map(line -> after(line, table::send))
                .orElseGet(() -> frame("", NOTHING));
    }

    Fields board(Body request) {
        BoardWindow window = new BoardWindow(request);
        ClassLoader jar = game().found().game().getClass().getClassLoader();
        return read(request, Board.class, board -> window.of(board, jar)).orElseGet(OpenPlay::gone);
    }

    Fields scene(Body request) {
        double width = Math.abs(request.number("width"));
        double depth = Math.abs(request.number("depth"));
        Region region = Region.of(request.number("x"), request.number("y"), width, depth);
        double grain = Math.abs(request.number("grain"));
        int since = request.index("since");
        SceneDiff camera = cameras.computeIfAbsent(request.text("camera"), any -> new SceneDiff());
        if (cameras.size() > MOST_CAMERAS) {
            cameras.remove(cameras.keySet().iterator().next());
        }
        return read(request, Scene.class, scene -> camera.look(scene, region, grain, since))
                .orElseGet(OpenPlay::gone);
    }

    private Fields after(String line, Function<String, Turn> action) {
        Playthrough before = table.playthrough();
        int entries = before.journal().size();
        Turn turn = action.apply(line);
        if (table.playthrough() != before) {
            revision++;
            transcript = new Transcript(turn);
            cameras.clear();
            return whole();
        }
        revision += before.journal().size() == entries ? 0 : 1;
        return frame(line, turn);
    }

    private boolean isStale(Body request) {
        return request.index("revision") != revision;
    }

    private Fields stale() {
        return whole().with("stale", true);
    }

    private static Fields gone() {
        return Fields.of("gone", true);
    }

    /** Reads the panel that a request names; empty if the view no longer has one of this kind there. */
    private <P extends Panel, T> Optional<T> read(Body request, Class<P> kind, Function<P, T> reader) {
        int index = request.index("panel");
        Function<StateView, Optional<T>> look = seen -> seen.view().panels().stream()
                .skip(index)
                .findFirst()
                .filter(kind::isInstance)
                .map(kind::cast)
                .map(reader);
        Table.Shown<Optional<T>> shown = table.show(NOTHING, look);
        if (!shown.turn().ok()) {
            // The game failed and the last command was taken back, which the page finds out at its next one.
            revision++;
            transcript.record("", shown.turn());
        }
        return shown.drawing();
    }

    /** Returns how the play stands after a turn, or throws {@link GameFault}. */
    private Fields frame(String line, Turn turn) {
        Table.Shown<Fields> shown = table.show(turn, Panels::seen);
        Playthrough play = table.playthrough();
        return shown.drawing()
                .with("id", id())
                .with("revision", revision)
                .with("title", table.title())
                .with("ok", shown.turn().ok())
                .with("entries", transcript.record(line, shown.turn()))
                .with("quit", turn.outcome() == Outcome.QUIT)
                .with("canUndo", play.canUndo())
                .with("canRedo", play.canRedo())
                .with("hostOwnsUndo", play.vocabulary().hostOwnsUndo())
                .with("keys", play.vocabulary().keys())
                .with("words", play.vocabulary().names());
    }

    private static OptionalLong instance(String id) {
        try {
            return id.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(id));
        } catch (NumberFormatException e) {
            throw Body.wrong("instance", "the id of an instance");
        }
    }
}
