package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Tool;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Works a scene's tools with a cursor, on its plan from above. */
final class SceneStage implements Stage {
    private static final int MOST_THINGS = 50_000;
    private static final int PREFERRED_ROWS = 60;

    /** Where a gesture starts. The thing there is noted at once, since it may drive off before the end. */
    private record Grip(double x, double y, OptionalLong thing) {}

    /** What is kept from one view to the next. */
    static final class Camera {
        private final Lens lens = new Lens();
        private final Toolbar toolbar = new Toolbar();
        private @Nullable Grip grip;
        private boolean missed;
        private int width = 1;
        private int height = 1;
    }

    private final Scene scene;
    private final Camera camera;
    private final Lens lens;

    SceneStage(Scene scene, Camera camera) {
        this.scene = scene;
        this.camera = camera;
        this.lens = camera.lens;
    }

    @Override
    public int preferredHeight() {
        return PREFERRED_ROWS;
    }

    @Override
    public void drawHeading(Canvas edge) {
        int title = scene.title().isEmpty() ? 0 : Math.min(Canvas.width(scene.title()) + 3, edge.width() / 3);
        camera.toolbar.draw(scene.tools(), edge, 1 + title);
    }

    @Override
    public Caption draw(Canvas canvas) {
        camera.width = canvas.width();
        camera.height = canvas.height();
        aim();
        AtomicInteger read = new AtomicInteger();
        Board map = Scene.of(
                        scene.ground().width(),
                        scene.ground().depth(),
                        (region, grain) ->
                                scene.within(region, grain).limit(MOST_THINGS).peek(thing -> read.incrementAndGet()))
                .fromAbove(lens.under(0, 0, lens.columns(), lens.rows()), lens.rows(), lens.columns());
        Canvas ground = canvas.region(left(), top(), lens.columns(), lens.rows());
        List<Caption.Sign> legend = GroundPlan.draw(map, lens, preview(), ground);
        Cell under = map.cell(lens.cursorRow(), lens.cursorColumn());
        return new Caption(status(under, read.get() >= MOST_THINGS), legend, lens.beyond());
    }

    private Optional<Region> preview() {
        Grip grip = camera.grip;
        if (grip != null) {
            return tool().map(tool -> tool.covered(grip.x(), grip.y(), lens.x(), lens.y()));
        }
        return tool().filter(tool -> !needsThing(tool))
                .map(tool -> tool.covered(lens.x(), lens.y(), lens.x(), lens.y()));
    }

    private String status(Cell under, boolean cutShort) {
        Optional<Region> preview = preview();
        Region at = preview.orElseGet(lens::underCursor);
        String what = camera.grip != null ? metres(at.width()) + " × " + metres(at.depth()) + " m" : under.label();
        return metres(at.x()) + ", " + metres(at.y()) + " · " + (camera.missed ? "nothing here to pick" : what) + " · "
                + (cutShort ? "zoom in to see all" : metres(lens.columnWidth()) + " m a column");
    }

    private static String metres(double length) {
        return BigDecimal.valueOf(Math.round(length * 1000), 3)
                .stripTrailingZeros()
                .toPlainString();
    }

    private void aim() {
        lens.aim(scene, camera.width, camera.height);
    }

    private int left() {
        return (camera.width - lens.columns()) / 2;
    }

    private int top() {
        return (camera.height - lens.rows()) / 2;
    }

    private Optional<Tool> tool() {
        return camera.toolbar.inHand(scene.tools());
    }

    private static boolean needsThing(Tool tool) {
        return tool.template().contains("{id}");
    }

    @Override
    public Response key(String key) {
        camera.missed = false;
        aim();
        switch (key) {
            case "+", "pageup" -> lens.zoom(1);
            case "-", "pagedown" -> lens.zoom(-1);
            case "tab", "backtab" -> {
                if (scene.tools().isEmpty()) {
                    return Response.IGNORED;
                }
                camera.grip = null;
                camera.toolbar.turn(scene.tools(), key.equals("tab") ? 1 : -1);
            }
            case "enter" -> {
                return tool().map(this::use).orElse(Response.IGNORED);
            }
            case "escape" -> {
                return dropGrip();
            }
            default -> {
                Optional<Arrow> arrow = Arrow.of(key);
                if (arrow.isEmpty()) {
                    return Response.IGNORED;
                }
                lens.move(arrow.get(), Arrow.stride(key), tool().map(Tool::snap).orElse(0.0), scene.ground());
            }
        }
        return Response.HANDLED;
    }

    private Response dropGrip() {
        Response response = camera.grip == null ? Response.IGNORED : Response.HANDLED;
        camera.grip = null;
        return response;
    }

    private Response use(Tool tool) {
        lens.hold();
        Grip grip = camera.grip;
        camera.grip = null;
        if (grip == null) {
            grip = new Grip(lens.x(), lens.y(), thingAtCursor());
            camera.missed = needsThing(tool) && grip.thing().isEmpty();
            if (!camera.missed && tool.gesture() != Tool.Gesture.CLICK) {
                camera.grip = grip;
                return Response.HANDLED;
            }
        }
        return tool.command(grip.x(), grip.y(), lens.x(), lens.y(), grip.thing())
                .map(Response::send)
                .orElse(Response.HANDLED);
    }

    /** Picks what the map shows there: the highest thing, then the smallest, then the last. */
    private OptionalLong thingAtCursor() {
        Region square = lens.underCursor();
        double edge = square.width() * 1e-5;
        Region inside =
                Region.of(square.x() + edge, square.y() + edge, square.width() - 2 * edge, square.depth() - 2 * edge);
        Comparator<Instance> onTop =
                Comparator.comparingDouble(Instance::z).thenComparingDouble(thing -> -thing.length() * thing.width());
        return scene.within(square, square.width())
                .limit(MOST_THINGS)
                .filter(thing -> thing.footprint().overlaps(inside))
                .reduce((earlier, later) -> onTop.compare(later, earlier) >= 0 ? later : earlier)
                .map(thing -> OptionalLong.of(thing.id()))
                .orElse(OptionalLong.empty());
    }

    @Override
    public Response click(int x, int y, boolean second) {
        camera.missed = false;
        aim();
        if (second) {
            return dropGrip();
        }
        // The toolbar is in the frame, one row up and one column to the left.
        if (y == -1 && camera.toolbar.pick(x + 1)) {
            camera.grip = null;
            return Response.HANDLED;
        }
        int column = x - left();
        int row = y - top();
        if (column < 0 || column >= lens.columns() || row < 0 || row >= lens.rows()) {
            return Response.IGNORED;
        }
        lens.pointAt(column, row);
        return tool().map(this::use).orElse(Response.HANDLED);
    }

    @Override
    public List<String> hints() {
        if (camera.grip != null) {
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
