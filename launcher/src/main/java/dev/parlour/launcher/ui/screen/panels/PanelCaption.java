package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Tone;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * What explains a drawn main panel.
 *
 * @param status a few words for the bottom edge of its frame
 * @param legend the signs that are in sight
 * @param beyond the sides on which there is more
 */
record PanelCaption(String status, List<Sign> legend, List<ArrowKey> beyond) {

    /** One entry of a legend. */
    record Sign(String glyph, Tone tone, String meaning) {
        static Sign of(Cell cell) {
            return new Sign(cell.glyph(), cell.tone(), cell.label());
        }

        int width() {
            return Canvas.width(glyph) + 1 + Canvas.width(meaning);
        }

        int draw(Canvas canvas, int x, int y) {
            int after = canvas.put(x, y, glyph + " ", tone);
            return canvas.put(after, y, canvas.fit(meaning, canvas.width() - after), Tone.DIM);
        }
    }

    /** Returns a legend in an order that stays put while things move. */
    static List<Sign> legendOf(Set<Sign> signs) {
        return signs.stream()
                .filter(sign -> !sign.glyph().isBlank())
                .sorted(Comparator.comparing((Sign sign) -> sign.tone() != Tone.ACCENT)
                        .thenComparing(sign -> sign.tone() == Tone.DIM)
                        .thenComparing(Sign::meaning)
                        .thenComparing(Sign::glyph))
                .toList();
    }
}
