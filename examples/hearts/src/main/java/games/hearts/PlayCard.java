package games.hearts;

import com.google.auto.service.AutoService;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;
import java.util.Optional;

/** A move that the whole table sees. */
@AutoService(Command.class)
public final class PlayCard extends AbstractCommand<Deal> {
    public PlayCard() {
        super(Deal.class, Usage.of("play", "Play a card, such as QS or 10H").withArguments("CARD"));
    }

    @Override
    public Reply run(Deal deal, Input input) {
        if (deal.isPassing()) {
            return Reply.refused("Pass three cards first.");
        }
        long card =
                input.arguments().size() == 1 ? CardSets.named(input.arguments().get(0)) : 0;
        if ((card & deal.hand(deal.toMove())) == 0) {
            return Reply.refused(
                    "Name one card of your hand, as in " + deal.moves().get(0) + ".");
        }
        Optional<Rule> rule = deal.bindingRule();
        if (rule.isPresent() && (card & rule.get().cards()) == 0) {
            return Reply.refused(rule.get().text());
        }
        return deal.play(card) ? Reply.changed(Deal.SEATS.get(deal.toMove()) + " takes the trick.") : Reply.changed();
    }
}
