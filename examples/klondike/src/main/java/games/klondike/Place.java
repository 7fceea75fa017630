package games.klondike;

import java.util.ArrayList;
import java.util.List;

/** A place on the table, with its cards from the bottom up. Only a column has hidden cards under the others. */
final class Place {
    final String name;
    final int row;
    final int column;
    final List<PlayingCard> hidden = new ArrayList<>();
    final List<PlayingCard> cards = new ArrayList<>();

    Place(String name, int row, int column) {
        this.name = name;
        this.row = row;
        this.column = column;
    }

    /** Returns the top cards, or all if there are fewer. */
    List<PlayingCard> top(int count) {
        return cards.subList(Math.max(0, cards.size() - count), cards.size());
    }

    /** Moves a card and those on it, and turns up any hidden card that this uncovers. */
    void move(PlayingCard card, Place to) {
        List<PlayingCard> run = cards.subList(cards.indexOf(card), cards.size());
        to.cards.addAll(run);
        run.clear();
        if (cards.isEmpty() && !hidden.isEmpty()) {
            cards.add(hidden.remove(hidden.size() - 1));
        }
    }
}
