package games.klondike;

import dev.parlour.core.view.Card;
import dev.parlour.core.view.Card.Suit;
import java.util.ArrayList;
import java.util.List;

/** A card as the rules see it. The rank runs from 1 for an ace to 13 for a king. */
record PlayingCard(int rank, Suit suit) {
    static List<PlayingCard> deck() {
        List<PlayingCard> deck = new ArrayList<>();
        for (Suit suit : Suit.values()) {
            for (int rank = 1; rank <= 13; rank++) {
                deck.add(new PlayingCard(rank, suit));
            }
        }
        return deck;
    }

    boolean isRed() {
        return suit == Suit.HEARTS || suit == Suit.DIAMONDS;
    }

    /** Returns the card as the host draws it. */
    Card faceUp() {
        return Card.of(rank, suit);
    }

    /** Returns the name that commands use, such as {@code QS} or {@code 10H}. */
    String name() {
        return faceUp().face();
    }
}
