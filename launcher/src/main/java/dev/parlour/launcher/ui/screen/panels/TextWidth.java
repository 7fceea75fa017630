package dev.parlour.launcher.ui.screen.panels;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/** Measures and breaks text by the columns that it takes on a terminal. */
final class TextWidth {
    private TextWidth() {}

    static int columns(int codePoint) {
        return Math.max(0, WCWidth.wcwidth(codePoint));
    }

    static int width(String text) {
        int width = 0;
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            width += columns(text.codePointAt(at));
        }
        return width;
    }

    /** Returns the longest start of the text that fits. */
    static String head(String text, int width) {
        return text.substring(0, endOfFit(text, 0, width));
    }

    private static int endOfFit(String text, int start, int width) {
        int end = start;
        int used = 0;
        while (end < text.length()) {
            int point = text.codePointAt(end);
            used += columns(point);
            if (used > width) {
                break;
            }
            end += Character.charCount(point);
        }
        return end;
    }

    static List<String> wrap(String paragraph, int width) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        do {
            int end = endOfFit(paragraph, start, width);
            if (end < paragraph.length()) {
                int space = paragraph.substring(start, end + 1).lastIndexOf(' ');
                boolean afterWord =
                        space > 0 && !paragraph.substring(start, start + space).isBlank();
                end = afterWord ? start + space : Math.max(end, paragraph.offsetByCodePoints(start, 1));
            }
            lines.add(paragraph.substring(start, end).stripTrailing());
            start = end;
            while (start < paragraph.length() && paragraph.charAt(start) == ' ') {
                start++;
            }
        } while (start < paragraph.length());
        return lines;
    }
}
