package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jline.utils.AttributedStyle;

/** Paints one cell of a coloured board. Shapes use block characters, with a resolution of an eighth of a row. */
final class CellPainter {
    private static final String LOWER_EIGHTHS = " ▁▂▃▄▅▆▇";
    private static final int EIGHTHS = 8;

    private CellPainter() {}

    /** Returns a cell and those under it, from the top. */
    static List<Cell> layers(Cell cell) {
        List<Cell> layers = new ArrayList<>();
        for (Optional<Cell> next = Optional.of(cell);
                next.isPresent();
                next = next.get().below()) {
            layers.add(next.get());
        }
        return layers;
    }

    static String glyph(Cell cell, Theme theme) {
        return theme.either(cell.glyph(), cell.ascii());
    }

    static void paint(Canvas canvas, Cell cell, OptionalInt background, Highlight highlight) {
        Theme theme = canvas.theme();
        OptionalInt ground = background;
        Cell shaped = null;
        List<Cell> layers = layers(cell);
        for (int i = layers.size() - 1; i >= 0; i--) {
            Cell layer = layers.get(i);
            if (layer.color().isPresent()) {
                shaped = layer.shape() == Cell.Shape.FILL ? null : layer;
                ground = shaped == null ? layer.color() : ground;
            }
        }
        AttributedStyle behind = ground.isPresent()
                ? theme.palette().background(AttributedStyle.DEFAULT, ground.getAsInt())
                : AttributedStyle.DEFAULT;
        canvas.fill(behind);
        String text = canvas.fit(text(cell, theme), canvas.width());
        OptionalInt paper = shaped == null ? ground : shaped.color();
        AttributedStyle style = paper.isPresent()
                ? theme.palette().writing(ink(cell.tone(), paper.getAsInt()), paper.getAsInt())
                : theme.style(cell.tone());
        if (shaped != null) {
            int color = shaped.color().orElseThrow();
            boolean isDot = shaped.shape() == Cell.Shape.DISC && canvas.height() == 1 && text.isBlank();
            if (isDot && (ground.isEmpty() || theme.palette().standsOut(color, ground.getAsInt()))) {
                text = theme.either("●", "O");
                style = theme.palette().foreground(behind, color);
            } else {
                // Text takes a whole row, which would square off one half of a disc of two.
                boolean isLettered = canvas.height() == 2 && !text.isBlank();
                shape(canvas, isLettered ? Cell.Shape.TILE : shaped.shape(), color, behind);
                text = isDot ? canvas.fit(glyph(cell, theme), canvas.width()) : text;
            }
        }
        int y = (canvas.height() - 1) / 2;
        int width = Canvas.width(text);
        if (highlight != Highlight.NONE && canvas.width() < width + 2) {
            canvas.fill(highlight.style(theme));
            canvas.put(0, y, text + highlight.after, highlight.style(theme));
            return;
        }
        if (!text.isBlank()) {
            canvas.put(
                    (canvas.width() - width) / 2,
                    y,
                    text,
                    theme.palette().isRich() && cell.tone() != Tone.DIM ? style.bold() : style);
        }
        for (int row = y; highlight != Highlight.NONE && row <= canvas.height() / 2; row++) {
            AttributedStyle mark = highlight == Highlight.SELECTED && ground.isPresent()
                    ? theme.palette().writing(highlight.color, ground.getAsInt())
                    : highlight.style(theme);
            canvas.put(0, row, highlight.before, mark);
            canvas.put(canvas.width() - 1, row, highlight.after, mark);
        }
    }

    /** Returns the caption, or the glyph if colour alone can't identify the cell. */
    private static String text(Cell cell, Theme theme) {
        boolean needsPicture = cell.picture().isPresent()
                && (cell.color().isEmpty() || !cell.badge().isEmpty());
        boolean captioned = theme.palette().isRich()
                && !needsPicture
                && (theme.unicode() || cell.caption().isEmpty());
        return captioned ? cell.caption() : glyph(cell, theme);
    }

    /**
     * Returns a tone's text colour. The plain tone returns the background, which the palette turns into black or white.
     */
    private static int ink(Tone tone, int paper) {
        return switch (tone) {
            case PLAIN -> paper;
            case DIM -> 0x767676;
            case ACCENT -> 0x005FAF;
            case GOOD -> 0x00752A;
            case WARNING -> 0x8A5A00;
            case BAD -> 0xC81E1E;
        };
    }

    private static void shape(Canvas canvas, Cell.Shape shape, int color, AttributedStyle behind) {
        Palette palette = canvas.theme().palette();

        AttributedStyle edge = palette.foreground(behind, color);
        int whole = canvas.height() * EIGHTHS;
        for (int x = 0; x < canvas.width(); x++) {
            int margin = margin(shape, x, canvas.width(), canvas.height());
            // A tile of two rows has its text on the first, which must then be whole.
            int top = shape == Cell.Shape.TILE && canvas.height() == 2 && 2 * margin < whole ? 0 : margin;
            for (int y = 0; y < canvas.height(); y++) {
                int from = Math.max(0, top - y * EIGHTHS);
                int to = Math.min(EIGHTHS, whole - margin - y * EIGHTHS);
                if (to - from >= (canvas.theme().unicode() ? EIGHTHS : EIGHTHS / 2 + 1)) {
                    canvas.put(x, y, " ", palette.background(behind, color));
                } else if (to > from && canvas.theme().unicode()) {
                    int lower = EIGHTHS - (from > 0 ? from : to);
                    canvas.put(x, y, LOWER_EIGHTHS.substring(lower, lower + 1), from > 0 ? edge : edge.inverse());
                }
            }
        }
    }

    /** Returns the eighths of a row that a shape leaves free above and below it in one column. A row is two columns tall. */
    private static int margin(Cell.Shape shape, int x, int width, int height) {
        int half = height * EIGHTHS / 2;
        if (shape != Cell.Shape.DISC || height == 1) {
            boolean outside = width > 2 && (x == 0 || x == width - 1);
            return outside ? half : height == 1 ? 0 : EIGHTHS / 2;
        }
        double radius = half - 1.0;
        // Columns are coarse, and a true circle would look like a cross.
        double across = 0.8 * (x + 0.5 - width / 2.0) * EIGHTHS / 2;
        return half - (int) Math.round(Math.sqrt(Math.max(0, radius * radius - across * across)));
    }
}
