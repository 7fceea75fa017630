package dev.parlour.core.view;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A region of a scene flattened to a grid of glyphs. */
final class Overhead {
    private static final int TEXT_COLUMNS = 64;
    private static final int TEXT_ROWS = 20;
    private static final int LABEL_EVERY = 10;
    private static final double EDGE = 1e-6;
    private static final Cell GROUND = Cell.of(".", "open ground").withTone(Tone.DIM);
    private static final Cell OUTSIDE = Cell.of(" ", "outside").withTone(Tone.DIM);

    private final Region ground;
    private final Region region;
    private final int rows;
    private final int columns;
    private final double cellWidth;
    private final double cellDepth;
    private final @Nullable Instance[] showing;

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

    /** Fits the focus into a terminal at a round scale, given that a character is twice as tall as it is wide. */
    static Overhead ofFocus(Scene scene) {
        Region focus = scene.focus();
        double width = roundUp(Math.max(focus.width() / TEXT_COLUMNS, focus.depth() / TEXT_ROWS / 2));
        double depth = 2 * width;
        double x = Math.floor(focus.x() / width) * width;
        double y = Math.floor(focus.y() / depth) * depth;
        int columns = Math.max(1, (int) Math.ceil((focus.x() + focus.width() - x) / width - EDGE));
        int rows = Math.max(1, (int) Math.ceil((focus.y() + focus.depth() - y) / depth - EDGE));
        return new Overhead(scene, Region.of(x, y, columns * width, rows * depth), rows, columns);
    }

    private static double roundUp(double length) {
        double power = StrictMath.pow(10, Math.floor(StrictMath.log10(length)));
        for (double step : new double[] {1, 2, 2.5, 5}) {
            if (step * power >= length) {
                return step * power;
            }
        }
        return 10 * power;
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
            Model model = instance.model();
            return Cell.of(model.glyph(), model.name()).withTone(model.tone());
        }
        Region square = Region.of(region.x() + column * cellWidth, region.y() + row * cellDepth, cellWidth, cellDepth);
        return ground.overlaps(square) ? GROUND : OUTSIDE;
    }

    String text() {
        int margin = 0;
        for (int row = 0; row < rows; row++) {
            margin = Math.max(margin, rowLabel(row).length());
        }
        StringBuilder text = new StringBuilder();
        for (int column = 0; column < columns; column += LABEL_EVERY) {
            text.append(" ".repeat(Math.max(1, margin + 1 + column - text.length())));
            text.append(Lengths.text(region.x() + column * cellWidth));
        }
        text.append('\n');
        Map<String, String> legend = new TreeMap<>();
        for (int row = 0; row < rows; row++) {
            String label = rowLabel(row);
            text.append(" ".repeat(margin - label.length())).append(label).append(' ');
            for (int column = 0; column < columns; column++) {
                Cell cell = cell(row, column);
                text.append(cell.glyph());
                if (!cell.glyph().isBlank()) {
                    legend.put(cell.label(), cell.glyph() + " " + cell.label());
                }
            }
            text.append('\n');
        }
        return text + legend.values().stream().collect(joining("   ", "Legend: ", "\n")) + "One character is "
                + Lengths.text(cellWidth) + " m across (x) and " + Lengths.text(cellDepth) + " m down (y).\n";
    }

    private String rowLabel(int row) {
        return Lengths.text(region.y() + row * cellDepth);
    }
}
