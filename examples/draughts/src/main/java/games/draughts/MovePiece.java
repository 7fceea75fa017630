package games.draughts;

import com.google.auto.service.AutoService;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;

/** The only command. Typing, dragging and the computer players all use it. */
@AutoService(Command.class)
public final class MovePiece extends AbstractCommand<Position> {
    public MovePiece() {
        super(Position.class, Usage.of("move", "Make one step or one jump").withArguments("FROM TO"));
    }

    @Override
    public Reply run(Position position, Input input) {
        String command = input.toString();
        for (Step step : position.steps()) {
            if (step.command().equalsIgnoreCase(command)) {
                position.play(step);
                return Reply.changed();
            }
        }
        return Reply.refused("That is not a legal move. Choose from: " + String.join(", ", position.moves()) + ".");
    }
}
