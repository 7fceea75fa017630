package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Tone;
import org.jline.utils.AttributedStyle;

/** The colours and characters that a terminal can show. */
public final class Theme {
    private final boolean colour;
    private final boolean unicode;

    private Theme(boolean colour, boolean unicode) {
        this.colour = colour;
        this.unicode = unicode;
    }

    /** Returns the theme for a terminal with or without colours, and with or without characters beyond ASCII. */
    public static Theme of(boolean colour, boolean unicode) {
        return new Theme(colour, unicode);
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
        return colour ? style.foreground(hue) : style;
    }

    /** Returns whether characters beyond ASCII can be shown. */
    public boolean unicode() {
        return unicode;
    }

    /** Returns a mark as this terminal shows it. */
    public String symbol(Symbol symbol) {
        return symbol.text(unicode);
    }

    /** Returns the first text, or its stand-in on a terminal that has only ASCII. */
    public String either(String fine, String ascii) {
        return unicode ? fine : ascii;
    }
}
