package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Tone;
import org.jline.utils.AttributedStyle;

/** The colours and characters that a terminal can show. */
public final class Theme {
    private final Palette palette;
    private final boolean unicode;

    private Theme(Palette palette, boolean unicode) {
        this.palette = palette;
        this.unicode = unicode;
    }

    /** Returns the theme for a terminal with or without colours, and with or without characters beyond ASCII. */
    public static Theme of(boolean colour, boolean unicode) {
        return of(colour ? Palette.TRUE_COLOR : Palette.NONE, unicode);
    }

    /** Returns the theme for a terminal with these colours. */
    public static Theme of(Palette palette, boolean unicode) {
        return new Theme(palette, unicode);
    }

    Palette palette() {
        return palette;
    }

    boolean hasColour() {
        return palette != Palette.NONE;
    }

    /** Returns a tone's style. Colours are from the terminal's own palette, which suits its background. */
    public AttributedStyle style(Tone tone) {
        AttributedStyle plain = AttributedStyle.DEFAULT;
        return switch (tone) {
            case PLAIN -> plain;
            case DIM -> plain.faint();
            case ACCENT -> coloured(plain.bold(), AttributedStyle.CYAN);
            case GOOD -> coloured(plain, AttributedStyle.GREEN);
            case WARNING -> coloured(plain, AttributedStyle.YELLOW);
            case BAD -> coloured(plain.bold(), AttributedStyle.RED);
        };
    }

    private AttributedStyle coloured(AttributedStyle style, int hue) {
        return hasColour() ? style.foreground(hue) : style;
    }

    /** Returns whether characters beyond ASCII can be shown. */
    public boolean unicode() {
        return unicode;
    }

    /** Returns a mark as this terminal shows it. */
    public String symbol(Symbol symbol) {
        return symbol.text(unicode);
    }

    /** Returns the Unicode text, or its ASCII fallback if the terminal needs that. */
    public String either(String fine, String ascii) {
        return unicode ? fine : ascii;
    }
}
