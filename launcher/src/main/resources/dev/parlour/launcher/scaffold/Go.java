package games.mygame;

import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;

/** The one command. A typed line, a choice, an arrow key and a click all arrive here. */
public final class Go extends AbstractCommand<Town> {
    public Go() {
        super(Town.class, usageWithArrowKeys());
    }

    private static Usage usageWithArrowKeys() {
        Usage usage = Usage.of("go", "Step to the next lamp, and flip it").withArguments("up|down|left|right");
        for (Way way : Way.values()) {
            usage = usage.withKey(way.word(), way.choice().command());
        }
        return usage;
    }

    @Override
    public Reply run(Town town, Input input) {
        for (Way way : Way.values()) {
            if (way.word().equalsIgnoreCase(input.rest())) {
                if (!town.isOpen(way)) {
                    return Reply.refused("No street leads " + way.word() + ". Try another way.");
                }
                town.walk(way);
                return town.status() == Status.WON ? Reply.changed(town.verdict()) : Reply.changed();
            }
        }
        return Reply.refused("Go up, down, left or right.");
    }
}
