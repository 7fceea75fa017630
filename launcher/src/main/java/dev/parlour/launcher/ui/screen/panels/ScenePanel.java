package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Spot;
import dev.parlour.core.view.Tool;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows a scene from above, and lets the player use its tools with a cursor or the mouse. */
final class ScenePanel implements MainPanel {
    private static final int MAX_THINGS = 50_000;
    private static final int PREFERRED_ROWS = 60;

    /** Where a gesture starts. The thing there is noted at once, since it may drive off before the end. */
    private record GestureStart(double x, double y, OptionalLong thing) {}

    private record Press(int x, int y) {}

    /** What is kept from one view to the next. */
    static final class Camera {
        private final SceneViewport viewport = new SceneViewport();
        private final Toolbar toolbar = new Toolbar();
        private @Nullable GestureStart start;

        /** Where the mouse button was pressed to start the gesture, while it is still down. */
        private @Nullable Press press;

        private int toolRows;
        private boolean missed;
        private int width = 1;
        private int height = 1;

        void reveal(Spot spot) {
            start = null;
            viewport.goTo(spot.x(), spot.y());
        }
    }

    private final Scene scene;
    private final Camera camera;
    private final SceneViewport viewport;

    ScenePanel(Scene scene, Camera camera) {
        this.scene = scene;
        this.camera = camera;
        this.viewport = camera.viewport;
    }

    @Override
    public int preferredHeight() {
        return PREFERRED_ROWS;
    }

    @Override
    public void drawHeading(Canvas edge) {
        camera.toolbar.drawHeading(scene.tools(), edge, toolbarLeft(edge));
    }

    private int toolbarLeft(Canvas canvas) {
        return 1 + (scene.title().isEmpty() ? 0 : Math.min(Canvas.width(scene.title()) + 3, canvas.width() * 2 / 3));
    }

    @Override
    public PanelCaption draw(Canvas canvas) {
        camera.width = canvas.width();
        camera.toolRows = camera.toolbar.drawOverflow(scene.tools(), canvas, toolbarLeft(canvas));
        camera.height = canvas.height() - camera.toolRows;
        aim();
        AtomicInteger read = new AtomicInteger();
        Board map = Scene.of(
                        scene.ground().width(),
                        scene.ground().depth(),
                        (region, grain) ->
                                scene.within(region, grain).limit(MAX_THINGS).peek(thing -> read.incrementAndGet()))
                .fromAbove(
                        viewport.under(0, 0, viewport.columns(), viewport.rows()), viewport.rows(), viewport.columns());
        Canvas ground = canvas.region(left(), top(), viewport.columns(), viewport.rows());
        List<PanelCaption.Sign> inSight = SceneTopView.draw(map, viewport, preview(), ground);
        List<PanelCaption.Sign> legend = Stream.concat(
                        scene.legend().stream()
                                .map(model -> new PanelCaption.Sign(model.glyph(), model.tone(), model.name())),
                        inSight.stream())
                .distinct()
                .toList();
        Cell under = map.cell(viewport.cursorRow(), viewport.cursorColumn());
        return new PanelCaption(status(under, read.get() >= MAX_THINGS), legend, viewport.beyond());
    }

    private Optional<Region> preview() {
        GestureStart start = camera.start;
        if (start != null) {
            return tool().map(tool -> tool.covered(start.x(), start.y(), viewport.x(), viewport.y()));
        }
        return tool().filter(tool -> !needsThing(tool))
                .map(tool -> tool.covered(viewport.x(), viewport.y(), viewport.x(), viewport.y()));
    }

    private String status(Cell under, boolean cutShort) {
        Optional<Region> preview = preview();
        Region at = preview.orElseGet(viewport::underCursor);
        String what = camera.start != null ? metres(at.width()) + " × " + metres(at.depth()) + " m" : under.label();
        return Stream.of(
                        scene.legendTitle(),
                        preview.flatMap(covered -> tool().map(tool -> tool.caption(covered)))
                                .orElse(""),
                        metres(at.x()) + ", " + metres(at.y()),
                        camera.missed ? "nothing here to pick" : what,
                        cutShort ? "zoom in to see all" : metres(viewport.columnWidth()) + " m a column")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    private static String metres(double length) {
        return BigDecimal.valueOf(Math.round(length * 1000), 3)
                .stripTrailingZeros()
                .toPlainString();
    }

    private void aim() {
        viewport.aim(scene, camera.width, camera.height);
    }

    private int left() {
        return (camera.width - viewport.columns()) / 2;
    }

    private int top() {
        return camera.toolRows + (camera.height - viewport.rows()) / 2;
    }

    private Optional<Tool> tool() {
        return camera.toolbar.inHand(scene.tools());
    }

    private static boolean needsThing(Tool tool) {
        return tool.template().contains("{id}");
    }

    @Override
    public InputResult key(String key) {
        camera.missed = false;
        aim();
        switch (key) {
            case "+", "pageup" -> viewport.zoom(1);
            case "-", "pagedown" -> viewport.zoom(-1);
            case "tab", "backtab" -> {
                if (scene.tools().isEmpty()) {
                    return InputResult.IGNORED;
                }
                camera.start = null;
                camera.toolbar.turn(scene.tools(), key.equals("tab") ? 1 : -1);
            }
            case "enter" -> {
                return tool().map(this::use).orElse(InputResult.IGNORED);
            }
            case "escape" -> {
                return cancelGesture();
            }
            default -> {
                Optional<ArrowKey> arrow = ArrowKey.of(key);
                if (arrow.isEmpty()) {
                    return InputResult.IGNORED;
                }
                viewport.move(
                        arrow.get(),
                        ArrowKey.stride(key),
                        tool().map(Tool::snap).orElse(0.0),
                        scene.ground());
            }
        }
        return InputResult.HANDLED;
    }

    private InputResult cancelGesture() {
        InputResult result = camera.start == null ? InputResult.IGNORED : InputResult.HANDLED;
        camera.start = null;
        return result;
    }

    private InputResult use(Tool tool) {
        viewport.hold();
        GestureStart start = camera.start;
        camera.start = null;
        if (start == null) {
            start = new GestureStart(viewport.x(), viewport.y(), thingAtCursor());
            camera.missed = needsThing(tool) && start.thing().isEmpty();
            if (!camera.missed && tool.gesture() != Tool.Gesture.CLICK) {
                camera.start = start;
                return InputResult.HANDLED;
            }
        }
        return tool.command(start.x(), start.y(), viewport.x(), viewport.y(), start.thing())
                .map(InputResult::send)
                .orElse(InputResult.HANDLED);
    }

    /** Picks what the map shows there: the highest thing, then the smallest, then the last. */
    private OptionalLong thingAtCursor() {
        Region square = viewport.underCursor();
        double edge = square.width() * 1e-5;
        Region inside =
                Region.of(square.x() + edge, square.y() + edge, square.width() - 2 * edge, square.depth() - 2 * edge);
        Comparator<Instance> onTop =
                Comparator.comparingDouble(Instance::z).thenComparingDouble(thing -> -thing.length() * thing.width());
        return scene.within(square, square.width())
                .limit(MAX_THINGS)
                .filter(thing -> thing.footprint().overlaps(inside))
                .reduce((earlier, later) -> onTop.compare(later, earlier) >= 0 ? later : earlier)
                .map(thing -> OptionalLong.of(thing.id()))
                .orElse(OptionalLong.empty());
    }

    @Override
    public InputResult click(int x, int y, boolean second) {
        camera.missed = false;
        aim();
        camera.press = null;
        if (second) {
            return cancelGesture();
        }
        // The toolbar starts in the frame, one row up and one column to the left.
        if (camera.toolbar.pick(y < 0 ? x + 1 : x, y + 1)) {
            camera.start = null;
            return InputResult.HANDLED;
        }
        int column = x - left();
        int row = y - top();
        if (column < 0 || column >= viewport.columns() || row < 0 || row >= viewport.rows()) {
            return InputResult.IGNORED;
        }
        viewport.pointAt(column, row);
        InputResult result = tool().map(this::use).orElse(InputResult.HANDLED);
        camera.press = camera.start == null ? null : new Press(x, y);
        return result;
    }

    @Override
    public InputResult drag(int x, int y) {
        if (camera.press == null || camera.start == null) {
            return InputResult.IGNORED;
        }
        aim();
        viewport.pointAt((int) ScrollAxis.clamp(x - left(), 0, viewport.columns() - 1), (int)
                ScrollAxis.clamp(y - top(), 0, viewport.rows() - 1));
        return InputResult.HANDLED;
    }

    /** Finishes a drag. A release where the press was keeps the gesture open, for a second click to finish. */
    @Override
    public InputResult release(int x, int y) {
        boolean isClick = new Press(x, y).equals(camera.press);
        InputResult moved = drag(x, y);
        camera.press = null;
        return isClick || !moved.handled() ? moved : tool().map(this::use).orElse(moved);
    }

    @Override
    public List<String> hints() {
        if (camera.start != null) {
            return List.of("arrows drag", "enter finish", "esc cancel");
        }
        return tool().map(tool -> List.of(
                        "arrows move",
                        "tab tool",
                        tool.gesture() == Tool.Gesture.CLICK ? "enter use" : "enter start",
                        "+/- zoom"))
                .orElse(List.of("arrows move", "+/- zoom"));
    }
}
