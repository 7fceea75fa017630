package dev.parlour.core.view;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A panel that shows {@link Pile}s of cards, arranged in a grid.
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
     * Returns an untitled panel with the given piles.
     *
     * @throws IllegalArgumentException if two piles have the same position
     */
    public static Cards of(List<Pile> piles) {
        return new Cards(piles);
    }

    /** Returns the piles in the order given. */
    public List<Pile> piles() {
        return piles;
    }

    /**
     * Returns one line for each pile, with its label and then its cards from the bottom up. A face-down card is
     * {@code ##}, and a selected card is followed by {@code *}. A stacked pile shows only its top card and the number
     * of cards.
     */
    @Override
    public String text() {
        return piles.stream().map(pile -> pile.text() + "\n").collect(joining());
    }
}
