package dev.parlour.core.view;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Renders a region of a scene from above, as a grid of glyphs. */
final class Overhead {
    /** How far into a cell a thing must reach to show there, so that rounding adds no cell. */
    static final double EDGE = 1e-6;

    private static final Cell GROUND = Cell.of(".", "open ground").withTone(Tone.DIM);
    private static final Cell OUTSIDE = Cell.of(" ", "outside").withTone(Tone.DIM);

    private final Region ground;
    private final Region region;
    private final int rows;
    private final int columns;
    private final double cellWidth;
    private final double cellDepth;
    private final @Nullable Instance[] showing;
    private final IdentityHashMap<Model, Cell> cells = new IdentityHashMap<>();

    Overhead(Scene scene, Region region, int rows, int columns) {
        this.ground = scene.ground();
        this.region = region;
        this.rows = rows;
        this.columns = columns;
        this.cellWidth = region.width() / columns;
        this.cellDepth = region.depth() / rows;
        this.showing = new Instance[Math.multiplyExact(rows, columns)];
        scene.within(region, Math.min(cellWidth, cellDepth)).forEachOrdered(this::draw);
    }

    private void draw(Instance instance) {
        Region footprint = instance.footprint();
        if (!footprint.overlaps(region)) {
            return;
        }
        int left = cellAt((footprint.x() - region.x()) / cellWidth + EDGE, columns);
        int right = cellAt((footprint.x() + footprint.width() - region.x()) / cellWidth - EDGE, columns);
        int top = cellAt((footprint.y() - region.y()) / cellDepth + EDGE, rows);
        int bottom = cellAt((footprint.y() + footprint.depth() - region.y()) / cellDepth - EDGE, rows);
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                Instance there = showing[row * columns + column];
                if (there == null || hides(instance, there)) {
                    showing[row * columns + column] = instance;
                }
            }
        }
    }

    private static int cellAt(double position, int count) {
        return (int) Math.max(0, Math.min(count - 1, position));
    }

    /** The higher base wins, and then the smaller thing, so that a car shows on its road and beside a tower. */
    private static boolean hides(Instance one, Instance other) {
        return one.z() != other.z()
                ? one.z() > other.z()
                : one.length() * one.width() <= other.length() * other.width();
    }

    Board board() {
        return Board.of(rows, columns, this::cell);
    }

    private Cell cell(int row, int column) {
        Instance instance = showing[row * columns + column];
        if (instance != null) {
            return cells.computeIfAbsent(
                    instance.model(),
                    model -> Cell.of(model.glyph(), model.name()).withTone(model.tone()));
        }
        Region square = Region.of(region.x() + column * cellWidth, region.y() + row * cellDepth, cellWidth, cellDepth);
        return ground.overlaps(square) ? GROUND : OUTSIDE;
    }
}
