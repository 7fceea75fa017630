package games.fourinarow;

import com.google.auto.service.AutoService;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;

/** The one command. Humans and computer players both move through it. */
@AutoService(Command.class)
public final class Drop extends AbstractCommand<Rack> {
    public Drop() {
        super(Rack.class, Usage.of("drop", "Drop a disc into a column").withArguments("COLUMN"));
    }

    @Override
    public Reply run(Rack rack, Input input) {
        int number = input.integer(0).orElse(0);
        if (input.arguments().size() != 1 || number < 1 || number > rack.columns()) {
            return Reply.refused("Name one column, from 1 to " + rack.columns() + ".");
        }
        if (rack.isFull(number - 1)) {
            return Reply.refused("Column " + number + " is full. Choose another.");
        }
        rack.drop(number - 1);
        return Reply.changed();
    }
}
