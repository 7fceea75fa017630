package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Tone;
import java.util.List;

/** The row and column labels or numbers along a board's left and top edges. A line sets them off from digits on the board. */
final class BoardRulers {
    /** The rows that the column numbers and their line take. */
    static final int HEIGHT = 2;

    /** Where the rows or the columns in sight are drawn: the first at {@code offset}, the rest {@code pitch} apart. */
    record Scale(ScrollAxis axis, int offset, int pitch, int cursor) {
        int place(long number) {
            return offset + (int) (number - axis.start()) * pitch;
        }

        long end() {
            return axis.start() + axis.shown();
        }

        Tone tone(long number) {
            return number == cursor ? Tone.PLAIN : Tone.DIM;
        }
    }

    private final Board board;
    private final boolean numbered;

    /** Numbers are left out where there is little room, but a game's own labels never are. */
    BoardRulers(Board board, boolean hasRoom) {
        this.board = board;
        this.numbered = board.isNumbered() && hasRoom;
    }

    /** Returns the columns that the row labels and their line take. */
    int width(boolean painted) {
        int widest = board.rowLabels().stream()
                .mapToInt(Canvas::width)
                .max()
                .orElse(numbered ? Long.toString(board.rows() - 1L).length() : 0);
        return widest == 0 ? 0 : widest + (painted ? 1 : 3);
    }

    /** Returns the rows that the column labels and their line take. */
    int height(boolean painted) {
        return numbered && !painted ? HEIGHT : numbered || !board.columnLabels().isEmpty() ? 1 : 0;
    }

    void draw(Canvas canvas, Scale across, Scale down, int glyphWidth, boolean painted) {
        if (numbered && !painted) {
            drawLines(canvas, across, down, glyphWidth);
        }
        for (long row = down.axis().start(); row < down.end() && width(painted) > 0; row++) {
            String label = label(board.rowLabels(), row);
            canvas.put(
                    across.offset() - (painted ? 1 : 3) - Canvas.width(label),
                    down.place(row) + (painted ? (down.pitch() - 1) / 2 : 0),
                    label,
                    down.tone(row));
        }
        int longest = board.columnLabels().stream()
                .mapToInt(Canvas::width)
                .max()
                .orElse(Long.toString(across.end() - 1).length());
        int every =
                longest < across.pitch() || !board.columnLabels().isEmpty() ? 1 : longest < 2 * across.pitch() ? 2 : 5;
        for (long column = across.axis().start(); column < across.end() && height(painted) > 0; column++) {
            String label = canvas.fit(label(board.columnLabels(), column), every * across.pitch());
            int x = across.place(column) + (painted ? Math.max(0, across.pitch() - Canvas.width(label)) / 2 : 0);
            if (column % every == 0 && x + Canvas.width(label) <= canvas.width()) {
                canvas.put(x, down.offset() - height(painted), label, across.tone(column));
            }
        }
    }

    private static String label(List<String> labels, long number) {
        return labels.isEmpty() ? Long.toString(number) : labels.get((int) number);
    }

    private static void drawLines(Canvas canvas, Scale across, Scale down, int glyphWidth) {
        int lineX = across.offset() - 2;
        int length = across.place(across.end() - 1) + glyphWidth - lineX;
        Theme theme = canvas.theme();
        canvas.put(
                lineX,
                down.offset() - 1,
                theme.symbol(Symbol.TOP_LEFT) + theme.symbol(Symbol.ACROSS).repeat(length),
                Tone.DIM);
        for (int y = down.offset(); y <= down.place(down.end() - 1); y++) {
            canvas.put(lineX, y, theme.symbol(Symbol.UPRIGHT), Tone.DIM);
        }
    }
}
