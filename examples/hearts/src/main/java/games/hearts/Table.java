package games.hearts;

import static java.util.Collections.nCopies;

import dev.parlour.core.view.Card;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Pile;
import dev.parlour.core.view.Pile.Spread;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;

/** What one seat sees: the trick in the middle, as the players sit, and its own hand below. */
record Table(Deal deal, int viewer) {
    View view() {
        List<Card> lastTrick = deal.lastTrick().stream().map(CardSets::face).toList();
        List<Card> tricksTaken = nCopies(Long.bitCount(deal.takenBy(viewer)) / 4, Card.faceDown());
        Cards cards = Cards.of(List.of(
                Pile.of("Last trick", 0, 0, lastTrick).withSpread(Spread.RIGHT),
                Pile.of("Taken", 0, 4, tricksTaken),
                place(1, 1, 1),
                place(2, 0, 2),
                place(3, 1, 3),
                place(0, 1, 2),
                Pile.of(Deal.SEATS.get(viewer) + "'s hand", 2, 0, hand()).withSpread(Spread.RIGHT)));
        List<Fact> points = new ArrayList<>();
        for (int seat = 0; seat < 4; seat++) {
            points.add(Fact.of(Deal.SEATS.get(seat), CardSets.points(deal.takenBy(seat))));
        }
        String passed = CardSets.text(deal.passedBy(viewer));
        return View.of(
                cards,
                Facts.of("Points", points),
                Facts.of(Fact.of("Passed to " + Deal.SEATS.get(Deal.leftOf(viewer)), passed)));
    }

    /** Returns the place in the trick of the player who sits this many seats to the left. */
    private Pile place(int seatsToTheLeft, int row, int column) {
        int seat = (viewer + seatsToTheLeft) % 4;
        long card = deal.playedBy(seat) & deal.trick();
        List<Card> cards = card == 0 ? List.of() : List.of(CardSets.face(card));
        return Pile.of(Deal.SEATS.get(seat), row, column, cards);
    }

    /** A card takes a click only if it may be passed or played now. Those chosen to pass stand out. */
    private List<Card> hand() {
        long chosen = deal.isPassing() ? deal.passedBy(viewer) : 0;
        List<String> moves = deal.toMove() == viewer ? deal.moves() : List.of();
        List<Card> hand = new ArrayList<>();
        for (long rest = deal.hand(viewer) | chosen; rest != 0; rest &= rest - 1) {
            long one = Long.lowestOneBit(rest);
            Card card = (one & chosen) == 0
                    ? CardSets.face(one)
                    : CardSets.face(one).selected();
            String move = (deal.isPassing() ? "pass " : "play ") + CardSets.text(one);
            hand.add(moves.contains(move) ? card.withClick(move) : card);
        }
        return hand;
    }
}
