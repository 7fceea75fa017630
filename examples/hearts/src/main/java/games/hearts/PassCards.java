package games.hearts;

import com.google.auto.service.AutoService;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;

/** A secret move. The menu and the computer pass one card at a time: 13 choices, where three at once would be 286. */
@AutoService(Command.class)
public final class PassCards extends AbstractCommand<Deal> {
    public PassCards() {
        super(
                Deal.class,
                Usage.of("pass", "Pass cards to your left, three in all").withArguments("CARD..."));
    }

    @Override
    public Reply run(Deal deal, Input input) {
        if (!deal.isPassing()) {
            return Reply.refused("The passing is over. Play a card.");
        }
        long cards = 0;
        for (String name : input.arguments()) {
            long card = CardSets.named(name) & deal.hand(deal.toMove()) & ~cards;
            if (card == 0) {
                return Reply.refused("You have no " + name + " to pass. Name cards of your hand, as in pass QS 10H.");
            }
            cards |= card;
        }
        if (cards == 0 || Long.bitCount(cards) > deal.passesLeft()) {
            return Reply.refused("Name the cards to pass: you have " + deal.passesLeft() + " left to choose.");
        }
        deal.pass(cards);
        Reply reply = Reply.changed().secret();
        if (!deal.isPassing()) {
            for (int seat = 0; seat < 4; seat++) {
                String news = Deal.SEATS.get(seat) + " passed you " + CardSets.text(deal.passedBy(seat)) + ".";
                reply = reply.withMessageFor(Deal.leftOf(seat), news);
            }
        }
        return reply;
    }
}
