package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A pile of cards at one position in a {@link Cards} panel. An empty pile is drawn as an outline. Instances are
 * immutable.
 *
 * @since API 2
 */
public final class Pile {

    /** How the cards in a pile are arranged. A later release may add arrangements. */
    public enum Spread {
        /** Stacked, so that only the top card is visible. */
        STACKED,
        /** Fanned to the right like a hand, using the space up to the next pile in the row. */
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
     * Returns a stacked pile at a position in the panel's grid. Rows and columns are counted from 0 at the top left,
     * and a column is one card wide.
     *
     * @param label a short name, such as {@code Stock} or the word that commands use for it
     * @param cards the cards, from the bottom up
     * @throws IllegalArgumentException if the row or the column is negative
     */
    public static Pile of(String label, int row, int column, List<Card> cards) {
        return new Pile(label, row, column, cards, Spread.STACKED, null);
    }

    /** Returns a copy with the given arrangement. */
    public Pile withSpread(Spread spread) {
        return new Pile(label, row, column, cards, spread, click);
    }

    /**
     * Returns a copy that sends the given command line when it is clicked, even if it is empty. A card's own click
     * takes priority.
     */
    public Pile withClick(String command) {
        return new Pile(label, row, column, cards, spread, requireNonNull(command, "command"));
    }

    /** Returns the pile's name. */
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

    /** Returns the cards, from the bottom up. */
    public List<Card> cards() {
        return cards;
    }

    /** Returns how the cards are arranged. */
    public Spread spread() {
        return spread;
    }

    /** Returns the command line that a click sends, if any. */
    public Optional<String> click() {
        return Optional.ofNullable(click);
    }

    /** Returns this pile's line in the panel's plain text. */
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
