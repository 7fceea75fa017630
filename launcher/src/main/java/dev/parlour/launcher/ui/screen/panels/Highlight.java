package dev.parlour.launcher.ui.screen.panels;

import org.jline.utils.AttributedStyle;

/** The ways to highlight a cell or a card. Each has its own brackets, so that none depends on colour alone. */
enum Highlight {
    NONE("", "", 0),
    SELECTED("(", ")", 0xFFFFFF),
    IN_REACH("+", "+", 0xAFD7FF),
    TARGET(">", "<", 0x5FFF87),
    HELD("{", "}", 0xFFD700),
    CURSOR("[", "]", 0x87FFFF);

    final String before;
    final String after;
    final int color;

    Highlight(String before, String after, int color) {
        this.before = before;
        this.after = after;
        this.color = color;
    }

    AttributedStyle style(Theme theme) {
        return theme.hasColour() ? theme.palette().writing(Palette.BLACK, color) : AttributedStyle.DEFAULT.inverse();
    }
}
