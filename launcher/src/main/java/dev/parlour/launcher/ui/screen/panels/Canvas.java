package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Tone;
import dev.parlour.launcher.system.Printable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** A grid of styled characters. Drawing is clipped to its bounds, and control characters are replaced. */
public final class Canvas {
    /** One column. The second column of a wide character has no text. */
    private record Spot(String text, AttributedStyle style) {}

    /** The columns and rows of the whole grid that may be written, the right and bottom ones excluded. */
    private record Clip(int left, int top, int right, int bottom) {}

    private static final Spot BLANK = new Spot(" ", AttributedStyle.DEFAULT);

    private final Spot[][] spots;
    private final Theme theme;
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final Clip clip;

    /** Makes a blank canvas. */
    public Canvas(int width, int height, Theme theme) {
        this(blank(width, height), theme, 0, 0, width, height, new Clip(0, 0, width, height));
    }

    private Canvas(Spot[][] spots, Theme theme, int left, int top, int width, int height, Clip outer) {
        this.spots = spots;
        this.theme = theme;
        this.left = left;
        this.top = top;
        this.width = Math.max(0, width);
        this.height = Math.max(0, height);
        this.clip = new Clip(
                Math.max(outer.left(), left),
                Math.max(outer.top(), top),
                Math.min(outer.right(), left + width),
                Math.min(outer.bottom(), top + height));
    }

    private static Spot[][] blank(int width, int height) {
        Spot[][] spots = new Spot[Math.max(0, height)][Math.max(0, width)];
        for (Spot[] row : spots) {
            Arrays.fill(row, BLANK);
        }
        return spots;
    }

    /** Returns the columns that a line of text takes. */
    public static int width(String text) {
        return TextWidth.width(oneLine(text));
    }

    /** Returns its number of columns. */
    public int width() {
        return width;
    }

    /** Returns its number of rows. */
    public int height() {
        return height;
    }

    /** Returns the theme that it draws with. */
    public Theme theme() {
        return theme;
    }

    /** Breaks text into lines of at most this width, between words where it can. Line breaks are kept. */
    public static List<String> wrap(String text, int width) {
        List<String> lines = Printable.of(text)
                .lines()
                .flatMap(paragraph -> TextWidth.wrap(paragraph, Math.max(1, width)).stream())
                .toList();
        return lines.isEmpty() ? List.of("") : lines;
    }

    private static String oneLine(String text) {
        return Printable.of(text).replace('\n', ' ');
    }

    private String showable(String text) {
        String line = oneLine(text);
        boolean fine = theme.unicode() || line.chars().allMatch(c -> c < 128);
        return fine ? line : Printable.in(StandardCharsets.US_ASCII, line);
    }

    /** Returns the text as it would be shown, cut to a width with an ellipsis if it is longer. */
    public String fit(String text, int room) {
        String line = showable(text);
        if (TextWidth.width(line) <= room) {
            return line;
        }
        return room < 1 ? "" : TextWidth.head(line, room - 1) + theme.symbol(Symbol.ELLIPSIS);
    }

    /** Writes a line of text in a tone, and returns the column after it. */
    public int put(int x, int y, String text, Tone tone) {
        return put(x, y, text, theme.style(tone));
    }

    /** Writes a line of text, and returns the column after it. */
    public int put(int x, int y, String text, AttributedStyle style) {
        String line = showable(text);
        int column = x;
        int start = 0;
        while (start < line.length()) {
            int columns = TextWidth.columns(line.codePointAt(start));
            int end = line.offsetByCodePoints(start, 1);
            while (end < line.length() && TextWidth.columns(line.codePointAt(end)) == 0) {
                end = line.offsetByCodePoints(end, 1);
            }
            set(left + column, top + y, columns, new Spot(line.substring(start, end), style));
            column += columns;
            start = end;
        }
        return column;
    }

    /** Fills the canvas with spaces in a style. */
    void fill(AttributedStyle style) {
        Spot space = new Spot(" ", style);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                set(left + x, top + y, 1, space);
            }
        }
    }

    private void set(int x, int y, int columns, Spot spot) {
        if (columns == 0 || y < clip.top() || y >= clip.bottom() || x < clip.left() || x + columns > clip.right()) {
            return;
        }
        Spot[] row = spots[y];
        // Half of a wide character can't be shown, so its other half goes too.
        if (row[x].text().isEmpty()) {
            row[x - 1] = BLANK;
        }
        if (x + columns < row.length && row[x + columns].text().isEmpty()) {
            row[x + columns] = BLANK;
        }
        row[x] = spot;
        if (columns == 2) {
            row[x + 1] = new Spot("", spot.style());
        }
    }

    /** Returns a part of this canvas, with columns and rows counted from its own corner. */
    public Canvas region(int x, int y, int width, int height) {
        return new Canvas(spots, theme, left + x, top + y, width, height, clip);
    }

    /** Draws a frame around the edge, under a title that may be empty. Returns the inside, less a column each side. */
    public Canvas frame(String title) {
        for (int y = 1; y < height - 1; y++) {
            put(0, y, theme.symbol(Symbol.UPRIGHT), Tone.DIM);
            put(width - 1, y, theme.symbol(Symbol.UPRIGHT), Tone.DIM);
        }
        rule(height - 1, Symbol.BOTTOM_LEFT, Symbol.BOTTOM_RIGHT, "");
        rule(0, Symbol.TOP_LEFT, Symbol.TOP_RIGHT, title);
        return region(2, 1, width - 4, height - 2);
    }

    void rule(int y, Symbol start, Symbol end, String title) {
        String line = theme.symbol(Symbol.ACROSS).repeat(Math.max(0, width - 2));
        put(0, y, theme.symbol(start) + line + theme.symbol(end), Tone.DIM);
        if (!title.isEmpty() && width > 6) {
            put(2, y, " " + fit(title, width - 6) + " ", AttributedStyle.BOLD);
        }
    }

    /** Returns the rows, each exactly as wide as the canvas. */
    public List<AttributedString> lines() {
        List<AttributedString> lines = new ArrayList<>();
        for (int y = top; y < top + height; y++) {
            AttributedStringBuilder line = new AttributedStringBuilder(Math.max(1, width));
            StringBuilder run = new StringBuilder();
            for (int x = left; x < left + width; x++) {
                Spot spot = whole(x, y);
                if (!spot.style().equals(line.style())) {
                    line.append(run.toString()).style(spot.style());
                    run.setLength(0);
                }
                run.append(spot.text());
            }
            lines.add(line.append(run.toString()).toAttributedString());
        }
        return lines;
    }

    private Spot whole(int x, int y) {
        if (y < clip.top() || y >= clip.bottom() || x < clip.left() || x >= clip.right()) {
            return BLANK;
        }
        Spot spot = spots[y][x];
        boolean cutBefore = x == clip.left() && spot.text().isEmpty();
        boolean cutAfter = x == clip.right() - 1 && TextWidth.width(spot.text()) > 1;
        return cutBefore || cutAfter ? BLANK : spot;
    }
}
