package games.klondike;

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

/** What the player sees. Each card lists its legal moves, and the host handles dragging and selecting. */
record Table(Patience game, List<Transfer> transfers) {
    /** Replaces an empty stock. The page draws its picture, and a terminal its face and colour. */
    private static final Card TURN_OVER =
            Card.of("Turn", "turn the waste over").withColor(0x2E7D4F).withPicture("games/klondike/turn-over.svg");

    View view() {
        List<Pile> piles = new ArrayList<>();
        boolean canTurnOver = game.stock.isEmpty() && game.canDraw();
        Pile stock =
                Pile.of("Stock", 0, 0, canTurnOver ? List.of(TURN_OVER) : nCopies(game.stock.size(), Card.faceDown()));
        piles.add(game.canDraw() ? stock.withClick("draw") : stock);
        piles.add(
                game.drawCount == 1
                        ? pile("Waste", game.waste, game.waste.cards)
                        : pile("Waste", game.waste, game.waste.top(3)).withSpread(Spread.RIGHT));
        game.homes.forEach(home -> piles.add(pile("Home", home, home.cards)));
        game.columns.forEach(
                column -> piles.add(pile(column.name, column, column.cards).withSpread(Spread.DOWN)));
        Fact home = Fact.of("Home", game.cardsHome() + " of 52").withMeter(game.cardsHome(), 52);
        return View.of(Cards.of(piles), Facts.of(Fact.of("Moves", game.moves()), home));
    }

    /** Of the hidden cards, only their number reaches the view. */
    private Pile pile(String label, Place place, List<PlayingCard> shown) {
        List<Card> cards = new ArrayList<>(nCopies(place.hidden.size(), Card.faceDown()));
        shown.forEach(card -> cards.add(withMoves(card)));
        return Pile.of(label, place.row, place.column, cards);
    }

    private Card withMoves(PlayingCard card) {
        Card drawn = card.faceUp();
        for (Transfer move : transfers) {
            if (move.card().equals(card)) {
                drawn = drawn.withMoveTo(move.to().row, move.to().column, move.command());
            }
        }
        return drawn;
    }
}
