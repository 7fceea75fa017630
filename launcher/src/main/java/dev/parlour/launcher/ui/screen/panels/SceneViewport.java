package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Tool;
import java.util.List;
import java.util.stream.IntStream;

/** The scale, window and cursor of a map from above. A character is twice as tall as it is wide. */
final class SceneViewport {
    private static final double[] ROUND_STEPS = {1, 2.5, 5};
    private static final int CLOSEST = -6;
    private static final int LEVELS_BELOW_FOCUS = 4;
    private static final int MAX_LEVELS_FOR_TOOLS = 2;

    /** Keeps the cursor just inside its square, where rounding can't push it into the one before. */
    private static final double NUDGE = 1e-4;

    private final ScrollAxis across = new ScrollAxis();
    private final ScrollAxis down = new ScrollAxis();
    private int level;
    private int closest;
    private int farthest;
    private double x;
    private double y;
    private boolean steered;

    /** The mouse put the cursor there, so the map must not slide to keep a margin around it. */
    private boolean isPointed;

    /** Fits the viewport to a window. It stays on the scene's focus until the player takes over. */
    void aim(Scene scene, int columns, int rows) {
        Region ground = scene.ground();
        Region focus = scene.focus();
        int fitting = levelThatFits(focus, columns, rows);
        farthest = Math.max(fitting, levelThatFits(ground, columns, rows));
        closest = Math.min(CLOSEST, fitting - LEVELS_BELOW_FOCUS);
        if (!steered) {
            level = levelForTools(scene, fitting);
            x = focus.x() + focus.width() / 2;
            y = focus.y() + focus.depth() / 2;
            across.recentre();
            down.recentre();
        }
        x = Math.max(0, Math.min(x, ground.width() - NUDGE * columnWidth()));
        y = Math.max(0, Math.min(y, ground.depth() - NUDGE * rowDepth()));
        across.follow((long) (x / columnWidth()), isPointed ? 0 : 2, columns, (long)
                Math.ceil(ground.width() / columnWidth()));
        down.follow((long) (y / rowDepth()), isPointed ? 0 : 1, rows, (long) Math.ceil(ground.depth() / rowDepth()));
    }

    private static int levelThatFits(Region region, int columns, int rows) {
        double needed = Math.max(region.width() / Math.max(1, columns), region.depth() / Math.max(1, rows) / 2);
        int level = ROUND_STEPS.length * (int) Math.floor(Math.log10(Math.max(needed, 1e-9)));
        while (metres(level) < needed) {
            level++;
        }
        return level;
    }

    /**
     * Returns a level a little closer if there the cursor can reach every square that the tools snap to. Further out,
     * the things on neighbouring squares share their characters.
     */
    private static int levelForTools(Scene scene, int fitting) {
        double snap = scene.tools().stream().mapToDouble(Tool::snap).max().orElse(0);
        return IntStream.rangeClosed(0, MAX_LEVELS_FOR_TOOLS)
                .map(closer -> fitting - closer)
                .filter(level -> 2 * metres(level) <= snap)
                .findFirst()
                .orElse(fitting);
    }

    private static double metres(int level) {
        return ROUND_STEPS[Math.floorMod(level, ROUND_STEPS.length)]
                * Math.pow(10, Math.floorDiv(level, ROUND_STEPS.length));
    }

    double columnWidth() {
        return metres(level);
    }

    double rowDepth() {
        return 2 * columnWidth();
    }

    double x() {
        return x;
    }

    double y() {
        return y;
    }

    int columns() {
        return across.shown();
    }

    int rows() {
        return down.shown();
    }

    int cursorColumn() {
        return (int) ((long) (x / columnWidth()) - across.start());
    }

    int cursorRow() {
        return (int) ((long) (y / rowDepth()) - down.start());
    }

    List<ArrowKey> beyond() {
        return ScrollAxis.beyond(across, down);
    }

    /** Returns the ground under some characters of the window. */
    Region under(int column, int row, int columns, int rows) {
        return Region.of(
                (across.start() + column) * columnWidth(),
                (down.start() + row) * rowDepth(),
                columns * columnWidth(),
                rows * rowDepth());
    }

    /** Returns the ground under the cursor's character. */
    Region underCursor() {
        return under(cursorColumn(), cursorRow(), 1, 1);
    }

    /** Stops following the focus. */
    void hold() {
        steered = true;
    }

    /** Puts the cursor on a point. The map stays where it is if that is in sight, and is otherwise centred on it. */
    void goTo(double x, double y) {
        hold();
        this.x = x;
        this.y = y;
        isPointed = true;
        if (cursorColumn() < 0 || cursorColumn() >= columns() || cursorRow() < 0 || cursorRow() >= rows()) {
            across.recentre();
            down.recentre();
        }
    }

    void zoom(int levels) {
        hold();
        level = (int) ScrollAxis.clamp((long) level - levels, Math.min(level, closest), Math.max(level, farthest));
        across.recentre();
        down.recentre();
    }

    /** Moves the cursor by characters, or by a tool's snap where that is longer. */
    void move(ArrowKey arrow, int steps, double snap, Region ground) {
        isPointed = false;
        hold();
        x = stepped(x, arrow.across * steps, Math.max(snap, columnWidth()), ground.width());
        y = stepped(y, arrow.down * steps, Math.max(snap, rowDepth()), ground.depth());
    }

    private static double stepped(double position, int steps, double step, double length) {
        if (steps == 0) {
            return position;
        }
        double last = Math.ceil(length / step) - 1;
        return (Math.max(0, Math.min(last, Math.floor(position / step) + steps)) + NUDGE) * step;
    }

    void pointAt(int column, int row) {
        hold();
        isPointed = true;
        Region square = under(column, row, 1, 1);
        x = square.x() + NUDGE * square.width();
        y = square.y() + NUDGE * square.depth();
    }
}
