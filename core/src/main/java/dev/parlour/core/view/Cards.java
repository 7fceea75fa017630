package dev.parlour.core.view;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A panel of piles of cards, laid out in a grid on a table. Like a board, it gets the most room.
 *
 * <pre>{@code
 * Cards.of(List.of(
 *         Pile.of("Stock", 0, 0, List.of(Card.faceDown())).withClick("draw"),
 *         Pile.of("Hand", 1, 0, hand).withSpread(Pile.Spread.RIGHT)));
 * }</pre>
 *
 * @since API 2
 */
public final class Cards extends Panel {
    private final List<Pile> piles;

    private Cards(List<Pile> piles) {
        super("");
        this.piles = List.copyOf(piles);
        Set<List<Integer>> places = new HashSet<>();
        for (Pile pile : this.piles) {
            if (!places.add(List.of(pile.row(), pile.column()))) {
                throw new IllegalArgumentException("Two piles lie at row " + pile.row() + ", column " + pile.column());
            }
        }
    }

    /**
     * Returns a panel without a heading.
     *
     * @throws IllegalArgumentException if two piles lie at one place
     */
    public static Cards of(List<Pile> piles) {
        return new Cards(piles);
    }

    /** Returns the piles in the order given. */
    public List<Pile> piles() {
        return piles;
    }

    /**
     * Returns a line for each pile: its label, and its faces from the bottom up, with {@code ##} for a card that lies
     * face down and {@code *} after a selected one. A stacked pile has only its top card, and the count.
     */
    @Override
    public String text() {
        return piles.stream().map(pile -> pile.text() + "\n").collect(joining());
    }
}
