package dev.parlour.core.view;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;

/** Renders a scene's focus as plain text, with rulers, a legend and a scale. */
final class SceneText {
    private static final int MOST_COLUMNS = 64;
    private static final int MOST_ROWS = 20;
    private static final int LABEL_EVERY = 10;

    private final double cellWidth;
    private final double cellDepth;
    private final double left;
    private final double top;
    private final Board board;
    private final Scene scene;

    /** Fits the focus into a terminal at a round scale, given that a character is twice as tall as it is wide. */
    SceneText(Scene scene) {
        this.scene = scene;
        Region focus = scene.focus();
        cellWidth = roundUp(Math.max(focus.width() / MOST_COLUMNS, focus.depth() / MOST_ROWS / 2));
        cellDepth = 2 * cellWidth;
        left = Math.floor(focus.x() / cellWidth) * cellWidth;
        top = Math.floor(focus.y() / cellDepth) * cellDepth;
        int columns = cells(focus.x() + focus.width() - left, cellWidth);
        int rows = cells(focus.y() + focus.depth() - top, cellDepth);
        board = scene.fromAbove(Region.of(left, top, columns * cellWidth, rows * cellDepth), rows, columns);
    }

    private static int cells(double length, double cell) {
        return Math.max(1, (int) Math.ceil(length / cell - Overhead.EDGE));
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

    String text() {
        int margin = 0;
        for (int row = 0; row < board.rows(); row++) {
            margin = Math.max(margin, rowLabel(row).length());
        }
        StringBuilder text = new StringBuilder();
        for (int column = 0; column < board.columns(); column += LABEL_EVERY) {
            text.append(" ".repeat(Math.max(1, margin + 1 + column - text.length())));
            text.append(Lengths.text(left + column * cellWidth));
        }
        text.append('\n');
        Map<String, String> legend = new HashMap<>();
        for (int row = 0; row < board.rows(); row++) {
            String label = rowLabel(row);
            text.append(" ".repeat(margin - label.length())).append(label).append(' ');
            for (int column = 0; column < board.columns(); column++) {
                Cell cell = board.cell(row, column);
                text.append(cell.glyph());
                if (!cell.glyph().isBlank()) {
                    legend.put(cell.label(), cell.glyph());
                }
            }
            text.append('\n');
        }
        if (!scene.legend().isEmpty()) {
            scene.legend().forEach(model -> legend.remove(model.name()));
            text.append(scene.legend().stream()
                    .map(model -> model.glyph() + " " + model.name())
                    .collect(joining("   ", scene.legendTitle() + ": ", "\n")));
        }
        return text
                + legend.entrySet().stream()
                        .sorted(Map.Entry.comparingByKey())
                        .map(entry -> entry.getValue() + " " + entry.getKey())
                        .collect(joining("   ", "Legend: ", "\n"))
                + "One character is " + Lengths.text(cellWidth) + " m across (x) and " + Lengths.text(cellDepth)
                + " m down (y).\n";
    }

    private String rowLabel(int row) {
        return Lengths.text(top + row * cellDepth);
    }
}
