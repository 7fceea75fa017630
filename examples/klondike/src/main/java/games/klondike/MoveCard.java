package games.klondike;

import com.google.auto.service.AutoService;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;

/** A drag sends this command. Typed without a place, it makes the card's first legal move, which is home if it can be. */
@AutoService(Command.class)
public final class MoveCard extends AbstractCommand<Patience> {
    public MoveCard() {
        super(
                Patience.class,
                Usage.of("move", "Move a card home or to a column").withArguments("CARD [1-7|home [1-4]]"));
    }

    @Override
    public Reply run(Patience game, Input input) {
        String words = "move " + input.rest() + " ";
        for (Transfer move : game.transfers()) {
            if ((move.command() + " ").regionMatches(true, 0, words, 0, words.length())) {
                game.make(move);
                return Reply.changed();
            }
        }
        return Reply.refused(
                "That is not a legal move. Name a free card and where it fits, as in move 7H 3 or move AS home.");
    }
}
