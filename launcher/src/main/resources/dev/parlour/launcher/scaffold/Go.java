package games.mygame;

import com.google.auto.service.AutoService;
import dev.parlour.core.*;

/** The only command. It handles typed lines, choices, arrow keys, swipes and clicks. */
@AutoService(Command.class)
public final class Go extends AbstractCommand<Town> {
    private static final Usage USAGE = Usage.of("go", "Step to the next lamp, and flip it")
            .withArguments("up|down|left|right")
            .withKey("up", "go up")
            .withKey("down", "go down")
            .withKey("left", "go left")
            .withKey("right", "go right");

    public Go() {
        super(Town.class, USAGE);
    }

    @Override
    public Reply run(Town town, Input input) {
        return town.walk(input.rest()) ? Reply.changed() : Reply.refused("Go up, down, left or right, to a lamp.");
    }
}
