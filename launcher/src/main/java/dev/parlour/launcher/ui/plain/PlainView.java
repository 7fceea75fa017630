package dev.parlour.launcher.ui.plain;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Formats a view as text for a person. Boards get their row and column labels, and ASCII glyphs if Unicode is
 * unavailable.
 */
final class PlainView {
    private PlainView() {}

    static String text(View view, boolean unicode) {
        String text = view.text();
        for (Panel panel : view.panels()) {
            // A view with a text of its own may leave out a board that is too large to read whole.
            if (panel instanceof Board board
                    && (!unicode || hasLabels(board))
                    && (long) board.rows() * board.columns() <= text.length()) {
                text = text.replace(board.text(), text(board, unicode));
            }
        }
        return text;
    }

    private static boolean hasLabels(Board board) {
        return !board.rowLabels().isEmpty() || !board.columnLabels().isEmpty();
    }

    private static String text(Board board, boolean unicode) {
        List<List<String>> rows = new ArrayList<>();
        List<String> labels = new ArrayList<>(board.rowLabels());
        for (int i = 0; i < board.rows(); i++) {
            int row = i;
            rows.add(IntStream.range(0, board.columns())
                    .mapToObj(column -> board.cell(row, column))
                    .map(unicode ? Cell::glyph : Cell::ascii)
                    .toList());
        }
        if (!board.columnLabels().isEmpty()) {
            rows.add(0, board.columnLabels());
            labels.add(0, "");
        }
        int labelWidth = widest(labels);
        int cellWidth = hasLabels(board)
                ? rows.stream().mapToInt(PlainView::widest).max().orElse(0)
                : 0;
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < rows.size(); i++) {
            if (labelWidth > 0) {
                text.append(padded(labels.get(i), labelWidth)).append(' ');
            }
            text.append(String.join(
                            " ",
                            rows.get(i).stream()
                                    .map(cell -> padded(cell, cellWidth))
                                    .toList()))
                    .append('\n');
        }
        return text.toString();
    }

    private static int widest(List<String> texts) {
        return texts.stream().mapToInt(String::length).max().orElse(0);
    }

    private static String padded(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }
}
