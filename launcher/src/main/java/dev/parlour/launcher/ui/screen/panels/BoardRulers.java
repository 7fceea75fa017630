package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Tone;

/** The row and column numbers along a board's left and top edges. A line sets them off from digits on the board. */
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

    private BoardRulers() {}

    /** Returns the columns that the row numbers and their line take. */
    static int width(int rows) {
        return digits(rows - 1L) + 3;
    }

    static void draw(Canvas canvas, Scale across, Scale down, int glyphWidth) {
        int lineX = across.offset() - 2;
        int lineY = down.offset() - 1;
        int length = across.place(across.end() - 1) + glyphWidth - lineX;
        Theme theme = canvas.theme();
        canvas.put(
                lineX,
                lineY,
                theme.symbol(Symbol.TOP_LEFT) + theme.symbol(Symbol.ACROSS).repeat(length),
                Tone.DIM);
        for (int y = down.offset(); y <= down.place(down.end() - 1); y++) {
            canvas.put(lineX, y, theme.symbol(Symbol.UPRIGHT), Tone.DIM);
        }
        for (long row = down.axis().start(); row < down.end(); row++) {
            canvas.put(lineX - 1 - digits(row), down.place(row), Long.toString(row), down.tone(row));
        }
        int longest = digits(across.end() - 1);
        int every = longest < across.pitch() ? 1 : longest < 2 * across.pitch() ? 2 : 5;
        for (long column = across.axis().start(); column < across.end(); column++) {
            if (column % every == 0 && across.place(column) + digits(column) <= canvas.width()) {
                canvas.put(across.place(column), lineY - 1, Long.toString(column), across.tone(column));
            }
        }
    }

    private static int digits(long number) {
        return Long.toString(number).length();
    }
}
