package dev.parlour.launcher.ui.screen;

import java.util.List;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/**
 * Works out what to write to turn one frame into the next: the rows that differ. JLine's {@code Display} is not used,
 * since it sends line-drawing characters in the alternate character set, which some terminals show as letters.
 */
final class ScreenDiff {
    private static final String HIDE_CURSOR = "\033[?25l";
    private static final String SHOW_CURSOR = "\033[?25h";
    private static final String CLEAR = "\033[2J";
    private static final String CLEAR_REST_OF_ROW = "\033[K";

    private Screen.@Nullable Image shown;

    /** Forces a full redraw of the next frame. */
    void invalidate() {
        shown = null;
    }

    /** Returns the characters to write. Of a frame that is too tall, the last rows are kept. */
    String to(Screen.Image frame) {
        if (shown != null && shown.equals(frame)) {
            return "";
        }
        Screen.Size size = frame.size();
        List<AttributedString> before = shown != null && shown.size().equals(size) ? visible(shown) : List.of();
        List<AttributedString> rows = visible(frame);
        StringBuilder out = new StringBuilder(HIDE_CURSOR).append(before.isEmpty() ? CLEAR : "");
        for (int y = 0; y < rows.size(); y++) {
            AttributedString row = rows.get(y);
            if (y >= before.size() || !row.equals(before.get(y))) {
                out.append(moveTo(0, y)).append(styled(row));
                out.append(row.columnLength() < size.width() ? CLEAR_REST_OF_ROW : "");
            }
        }
        if (frame.cursor() >= 0) {
            out.append(moveTo(frame.cursor(), Math.max(0, size.height() - 2))).append(SHOW_CURSOR);
        }
        shown = frame;
        return out.toString();
    }

    private static List<AttributedString> visible(Screen.Image frame) {
        List<AttributedString> rows = frame.rows();
        return rows.subList(Math.max(0, rows.size() - frame.size().height()), rows.size());
    }

    private static String moveTo(int x, int y) {
        return "\033[" + (y + 1) + ";" + (x + 1) + "H";
    }

    private static String styled(AttributedString row) {
        StringBuilder out = new StringBuilder();
        String text = row.toString();
        for (int start = 0; start < row.length(); start = row.runLimit(start)) {
            String aroundSpace = new AttributedString(" ", row.styleAt(start))
                    .toAnsi(
                            org.jline.utils.AttributedCharSequence.TRUE_COLORS,
                            org.jline.utils.AttributedCharSequence.ForceMode.None);
            out.append(aroundSpace.replace(" ", text.substring(start, row.runLimit(start))));
        }
        return out.toString();
    }
}
