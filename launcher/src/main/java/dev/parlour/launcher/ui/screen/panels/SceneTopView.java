package dev.parlour.launcher.ui.screen.panels;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Tone;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jline.utils.AttributedStyle;

/** Draws a scene from above, a character for each cell. */
final class SceneTopView {
    private SceneTopView() {}

    /** Draws what a viewport sees, with its cursor and what a tool would cover. Returns the legend. */
    static List<PanelCaption.Sign> draw(Board map, SceneViewport viewport, Optional<Region> preview, Canvas canvas) {
        // The map has one cell object for each kind of thing.
        Set<Cell> shown = Sets.newIdentityHashSet();
        for (int row = 0; row < map.rows(); row++) {
            int free = 0;
            for (int column = 0; column < map.columns(); column++) {
                Cell cell = map.cell(row, column);
                if (!isBare(cell)) {
                    shown.add(cell);
                }
                boolean covered = preview.isPresent() && preview.get().overlaps(viewport.under(column, row, 1, 1));
                AttributedStyle style = canvas.theme().style(cell.tone());
                if (column < free) {
                    continue;
                }
                free = covered && isBare(cell)
                        ? canvas.put(column, row, canvas.theme().symbol(Symbol.PREVIEW), Tone.ACCENT)
                        : canvas.put(column, row, glyph(canvas, cell), covered ? style.inverse() : style);
            }
        }
        Cell under = map.cell(viewport.cursorRow(), viewport.cursorColumn());
        AttributedStyle cursor = canvas.theme().style(Tone.ACCENT).inverse();
        canvas.put(viewport.cursorColumn(), viewport.cursorRow(), isBare(under) ? "+" : glyph(canvas, under), cursor);
        return PanelCaption.legendOf(shown.stream().map(PanelCaption.Sign::of).collect(toSet()));
    }

    private static String glyph(Canvas canvas, Cell cell) {
        String glyph = canvas.fit(cell.glyph(), Integer.MAX_VALUE);
        String narrow = TextWidth.head(glyph, 1);
        return narrow.isEmpty() ? TextWidth.head(glyph, 2) : narrow;
    }

    private static boolean isBare(Cell cell) {
        return cell.glyph().isBlank() || (cell.glyph().equals(".") && cell.tone() == Tone.DIM);
    }
}
