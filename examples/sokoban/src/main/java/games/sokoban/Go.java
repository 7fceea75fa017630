package games.sokoban;

import com.google.auto.service.AutoService;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Command;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Usage;

/** The one command. A typed line, a choice and an arrow key all arrive here. */
@AutoService(Command.class)
public final class Go extends AbstractCommand<Warehouse> {
    public Go() {
        super(Warehouse.class, usageWithArrowKeys());
    }

    private static Usage usageWithArrowKeys() {
        Usage usage = Usage.of("go", "Take a step, and push any box in the way").withArguments("up|down|left|right");
        for (Way way : Way.values()) {
            usage = usage.withKey(way.word(), way.choice().command());
        }
        return usage;
    }

    @Override
    public Reply run(Warehouse warehouse, Input input) {
        for (Way way : Way.values()) {
            if (way.word().equalsIgnoreCase(input.rest())) {
                if (!warehouse.canGo(way)) {
                    return Reply.refused("The way " + way.word() + " is blocked.");
                }
                warehouse.go(way);
                return Reply.changed();
            }
        }
        return Reply.refused("Go up, down, left or right.");
    }
}
