package dev.parlour.launcher.ui.screen;

import dev.parlour.core.internal.play.Message;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import dev.parlour.launcher.ui.screen.panels.Theme;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** Builds a frame from the top down, with the bars that the menu and the games share. */
final class ScreenBuilder {
    private final Screen.Size size;
    private final Theme theme;
    private final List<AttributedString> rows = new ArrayList<>();
    private int cursor = -1;

    ScreenBuilder(Screen.Size size, Theme theme) {
        this.size = size;
        this.theme = theme;
    }

    void add(List<AttributedString> more) {
        more.forEach(row -> rows.add(row.columnLength() > size.width() ? row.columnSubSequence(0, size.width()) : row));
    }

    /** Returns the number of rows so far. */
    int height() {
        return rows.size();
    }

    void header(String left, String right) {
        AttributedStyle bar = theme.style(Tone.ACCENT).inverse();
        Canvas row = row();
        row.put(0, 0, " ".repeat(size.width()), bar);
        row.put(1, 0, left, bar.bold());
        if (!right.isEmpty()) {
            row.put(Math.max(0, size.width() - Canvas.width(right) - 2), 0, " " + right + " ", bar);
        }
        add(row.lines());
    }

    void rule(String title, Tone tone, String note) {
        Canvas row = row();
        row.put(0, 0, (theme.unicode() ? "─" : "-").repeat(size.width()), theme.style(Tone.DIM));
        if (!title.isEmpty()) {
            row.put(
                    2,
                    0,
                    " " + title + " ",
                    tone == Tone.DIM
                            ? theme.style(tone)
                            : theme.style(tone).bold().inverse());
        }
        if (!note.isEmpty()) {
            row.put(Math.max(0, size.width() - Canvas.width(note) - 4), 0, " " + note + " ", theme.style(Tone.ACCENT));
        }
        add(row.lines());
    }

    void line(String text, Tone tone) {
        Canvas row = row();
        row.put(1, 0, row.fit(text, size.width() - 1), tone);
        add(row.lines());
    }

    /** Adds the command line, scrolled horizontally to keep the cursor visible. */
    void prompt(String symbol, CommandLine line) {
        String before = line.beforeCursor();
        int start = before.length();
        int column = 3;
        while (start > 0 && column < size.width() - 3) {
            int previous = before.offsetByCodePoints(start, -1);
            column += Canvas.width(before.substring(previous, start));
            start = previous;
        }
        Canvas row = row();
        row.put(1, 0, symbol, theme.style(Tone.ACCENT).bold());
        row.put(3, 0, line.text().substring(start), theme.style(Tone.PLAIN));
        add(row.lines());
        cursor = column;
    }

    /** Adds as many hints as fit whole. */
    void keys(List<Message.Table.Row> hints) {
        Canvas row = row();
        int x = 1;
        for (Message.Table.Row key : hints) {
            String hint = key.term() + " " + key.meaning();
            if (x == 1 || x + Canvas.width(hint) < size.width()) {
                row.put(x, 0, hint, theme.style(Tone.DIM));
                row.put(x, 0, key.term(), theme.style(Tone.PLAIN).bold());
                x += Canvas.width(hint) + 2;
            }
        }
        add(row.lines());
    }

    Screen.Image build() {
        return new Screen.Image(size, rows, cursor);
    }

    private Canvas row() {
        return new Canvas(size.width(), 1, theme);
    }
}
