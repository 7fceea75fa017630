package dev.parlour.launcher.ui.screen.panels;

import dev.parlour.core.view.Card;
import dev.parlour.core.view.Tone;
import org.jline.utils.AttributedStyle;

/** Paints one card in colour, or as an outline on a terminal without colours. */
final class CardPainter {
    private static final int FELT = 0x0B5F2C;
    private static final int OUTLINE = 0x87D7AF;
    private static final int BACK = 0x23479C;
    private static final int PATTERN = 0x9DB8F0;
    private static final int RED = 0xC8141E;

    private CardPainter() {}

    static AttributedStyle table(Theme theme) {
        return theme.hasColour() ? theme.palette().writing(OUTLINE, FELT) : theme.style(Tone.DIM);
    }

    /** Paints the place of an empty pile. */
    static void empty(Canvas canvas, Highlight highlight) {
        outline(canvas, table(canvas.theme()));
        if (highlight != Highlight.NONE) {
            canvas.put(
                    0,
                    0,
                    highlight.before + " ".repeat(Math.max(0, canvas.width() - 2)) + highlight.after,
                    highlight.style(canvas.theme()));
        }
    }

    /**
     * Paints a card. The next card may cover all of it except the first columns or the first row.
     *
     * @param note what is written on a card that lies face down
     */
    static void paint(Canvas canvas, Card card, int visibleWidth, String note, Highlight highlight) {
        Theme theme = canvas.theme();
        boolean red = card.suit()
                .filter(suit -> suit == Card.Suit.HEARTS || suit == Card.Suit.DIAMONDS)
                .isPresent();
        int ink = red ? RED : Palette.BLACK;
        int paper = highlight == Highlight.NONE
                ? card.color().orElse(Palette.WHITE)
                : highlight == Highlight.SELECTED ? 0xFFF3B0 : highlight.color;
        AttributedStyle style = card.isFaceUp() || highlight != Highlight.NONE
                ? theme.palette().writing(ink, paper)
                : theme.palette().writing(PATTERN, BACK);
        canvas.fill(style);
        for (int y = 0; y < canvas.height() && !card.isFaceUp(); y++) {
            canvas.put(0, y, theme.either("░", "#").repeat(canvas.width()), style);
        }
        if (!theme.hasColour()) {
            outline(canvas, style);
        } else if (visibleWidth < canvas.width() || canvas.height() > 1) {
            for (int y = 0; y < canvas.height() && card.isFaceUp(); y++) {
                canvas.put(0, y, theme.either("▏", "|"), theme.palette().writing(0x8A8A8A, paper));
            }
        }
        String suit = card.suit().map(found -> pip(found, theme)).orElse("");
        String rank = card.isFaceUp() ? card.face().substring(0, card.face().length() - suit.length()) : note;
        if (card.isFaceUp() && visibleWidth == canvas.width() && canvas.height() >= 3) {
            canvas.put(canvas.width() / 2, canvas.height() / 2, suit, style);
            if (canvas.height() >= 4 && Canvas.width(rank + suit) < canvas.width() - 1) {
                canvas.put(canvas.width() - 1 - Canvas.width(rank + suit), canvas.height() - 1, rank + suit, style);
            }
        }
        AttributedStyle marked = highlight == Highlight.NONE || theme.hasColour() ? style : style.inverse();
        boolean stacksSuit = Canvas.width(rank + suit) > visibleWidth && canvas.height() > 1;
        String face = canvas.fit(stacksSuit ? rank : rank + suit, visibleWidth);
        int x = Canvas.width(face) < visibleWidth ? 1 : 0;
        canvas.put(0, 0, card.isSelected() ? "*" : highlight.before, marked);
        int end = canvas.put(x, 0, face, theme.palette().isRich() ? marked.bold() : marked);
        canvas.put(end, 0, highlight.after, marked);
        if (stacksSuit) {
            canvas.put(x, 1, suit, style);
        }
    }

    private static String pip(Card.Suit suit, Theme theme) {
        return switch (suit) {
            case CLUBS -> theme.either("♣", "C");
            case DIAMONDS -> theme.either(theme.hasColour() ? "♦" : "♢", "D");
            case HEARTS -> theme.either(theme.hasColour() ? "♥" : "♡", "H");
            case SPADES -> theme.either("♠", "S");
        };
    }

    private static void outline(Canvas canvas, AttributedStyle style) {
        Theme theme = canvas.theme();
        String across = theme.symbol(Symbol.ACROSS).repeat(Math.max(0, canvas.width() - 2));
        for (int y = 1; y < canvas.height() - 1; y++) {
            canvas.put(0, y, theme.symbol(Symbol.UPRIGHT), style);
            canvas.put(canvas.width() - 1, y, theme.symbol(Symbol.UPRIGHT), style);
        }
        canvas.put(
                0,
                canvas.height() - 1,
                theme.symbol(Symbol.BOTTOM_LEFT) + across + theme.symbol(Symbol.BOTTOM_RIGHT),
                style);
        canvas.put(0, 0, theme.symbol(Symbol.TOP_LEFT) + across + theme.symbol(Symbol.TOP_RIGHT), style);
    }
}
