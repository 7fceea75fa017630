package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Tone;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jline.utils.AttributedStyle;

/**
 * The status text, legend and scroll indicators of a main panel.
 *
 * @param status a few words for the bottom edge of its frame
 * @param legend the signs that are in sight
 * @param beyond the sides on which there is more
 */
record PanelCaption(String status, List<Sign> legend, List<ArrowKey> beyond) {

    /** One entry of a legend. */
    record Sign(String glyph, Tone tone, String meaning, OptionalInt color) {
        Sign(String glyph, Tone tone, String meaning) {
            this(glyph, tone, meaning, OptionalInt.empty());
        }

        static Sign of(Cell cell) {
            return new Sign(cell.glyph(), cell.tone(), cell.label());
        }

        int width() {
            return Canvas.width(glyph) + 1 + Canvas.width(meaning);
        }

        int draw(Canvas canvas, int x, int y) {
            AttributedStyle style = color.isPresent()
                    ? canvas.theme().palette().writing(color.getAsInt(), color.getAsInt())
                    : canvas.theme().style(tone);
            int after = canvas.put(canvas.put(x, y, glyph, style), y, " ", tone);
            return canvas.put(after, y, canvas.fit(meaning, canvas.width() - after), Tone.DIM);
        }
    }

    /** Sorts a legend into an order that is stable between frames. */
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
