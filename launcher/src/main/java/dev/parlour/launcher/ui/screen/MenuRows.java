package dev.parlour.launcher.ui.screen;

import dev.parlour.core.view.Tone;
import dev.parlour.launcher.menu.WorldMark;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import dev.parlour.launcher.ui.screen.panels.Theme;
import org.jline.utils.AttributedStyle;

/** Draws the rows and paragraphs that the menu's pages share. */
final class MenuRows {
    /** The columns before a row's label. */
    static final int INDENT = 3;

    private final Theme theme;

    MenuRows(Theme theme) {
        this.theme = theme;
    }

    void row(Canvas pane, int y, String label, String note, boolean isChosen, boolean hasFocus) {
        boolean isLit = isChosen && hasFocus;
        AttributedStyle style = isLit ? theme.style(Tone.ACCENT).inverse() : theme.style(Tone.PLAIN);
        String pointer = theme.either(" ▸ ", " > ");
        int noteRoom = note.isEmpty() ? 0 : Math.min(pane.width() / 2, Canvas.width(note) + 2);
        pane.put(0, y, " ".repeat(pane.width()), style);
        pane.put(0, y, pane.fit((isChosen ? pointer : " ".repeat(INDENT)) + label, pane.width() - noteRoom), style);
        if (!note.isEmpty()) {
            pane.put(pane.width() - noteRoom, y, " " + note + " ", isLit ? style : theme.style(Tone.DIM));
        }
    }

    /** Draws wrapped text, and returns the row below it. */
    int paragraph(Canvas pane, int top, String text, Tone tone) {
        int y = top;
        for (String part : Canvas.wrap(text, Math.max(1, pane.width() - 2))) {
            pane.put(1, y++, part, theme.style(tone));
        }
        return y;
    }

    /** Returns a mark as a row's note, or the other text if there is nothing to show. */
    String note(WorldMark mark, String otherwise) {
        String note = theme.either(((mark.won() ? "✓ " : "") + mark.text()).strip(), mark.inWords());
        return note.isEmpty() ? otherwise : note;
    }
}
