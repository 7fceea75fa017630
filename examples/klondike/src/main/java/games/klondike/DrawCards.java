package games.klondike;

import com.google.auto.service.AutoService;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;

/** A click on the stock sends this command. */
@AutoService(Command.class)
public final class DrawCards extends AbstractCommand<Patience> {
    public DrawCards() {
        super(
                Patience.class,
                Usage.of("draw", "Draw from the stock, or turn the waste over").withKey("d", "draw"));
    }

    @Override
    public Reply run(Patience game, Input input) {
        if (!input.arguments().isEmpty()) {
            return Reply.refused("Type draw alone. This game draws " + game.drawCount + " at a time.");
        }
        if (!game.canDraw()) {
            return Reply.refused("The stock and the waste are empty. Move a card.");
        }
        game.draw();
        return Reply.changed();
    }
}
