package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Some cards at one place of a {@link Cards} panel, the bottom one first. An empty pile is drawn as an outline. Immutable.
 *
 * @since API 2
 */
public final class Pile {

    /** How a pile's cards lie. A later release may add spreads. */
    public enum Spread {
        /** On top of each other, so that only the top one shows. */
        STACKED,
        /** Fanned to the right, like a hand, as far as the next pile in its row. */
        RIGHT,
        /** Fanned downwards, like a column in solitaire. */
        DOWN
    }

    private final String label;
    private final int row;
    private final int column;
    private final List<Card> cards;
    private final Spread spread;
    private final @Nullable String click;

    private Pile(String label, int row, int column, List<Card> cards, Spread spread, @Nullable String click) {
        if (row < 0 || column < 0) {
            throw new IllegalArgumentException("A pile cannot lie at row " + row + ", column " + column);
        }
        this.label = requireNonNull(label, "label");
        this.row = row;
        this.column = column;
        this.cards = List.copyOf(cards);
        this.spread = requireNonNull(spread, "spread");
        this.click = click;
    }

    /**
     * Returns a stacked pile at a place in the panel's grid, counted from 0 at the top left. A column is one card wide.
     *
     * @param label a short name, such as {@code Stock} or the word that commands use for it
     * @throws IllegalArgumentException if the row or the column is negative
     */
    public static Pile of(String label, int row, int column, List<Card> cards) {
        return new Pile(label, row, column, cards, Spread.STACKED, null);
    }

    /** Returns a copy whose cards lie in another way. */
    public Pile withSpread(Spread spread) {
        return new Pile(label, row, column, cards, spread, click);
    }

    /** Returns a copy that sends this line on a click that no card takes, even when it is empty. */
    public Pile withClick(String command) {
        return new Pile(label, row, column, cards, spread, requireNonNull(command, "command"));
    }

    /** Returns its name. */
    public String label() {
        return label;
    }

    /** Returns its row in the panel's grid. */
    public int row() {
        return row;
    }

    /** Returns its column in the panel's grid. */
    public int column() {
        return column;
    }

    /** Returns the cards, the bottom one first. */
    public List<Card> cards() {
        return cards;
    }

    /** Returns how its cards lie. */
    public Spread spread() {
        return spread;
    }

    /** Returns the line that a click sends, if any. */
    public Optional<String> click() {
        return Optional.ofNullable(click);
    }

    /** Returns its line of the panel's plain form. */
    String text() {
        if (cards.isEmpty()) {
            return label + ": empty";
        }
        List<Card> shown = spread == Spread.STACKED ? cards.subList(cards.size() - 1, cards.size()) : cards;
        return label + ": "
                + shown.stream()
                        .map(card -> (card.isFaceUp() ? card.face() : "##") + (card.isSelected() ? "*" : ""))
                        .collect(joining(" "))
                + (shown.size() < cards.size() ? " (" + cards.size() + " cards)" : "");
    }

    @Override
    public String toString() {
        return text();
    }
}
