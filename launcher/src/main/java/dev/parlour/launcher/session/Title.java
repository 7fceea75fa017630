package dev.parlour.launcher.session;

import dev.parlour.launcher.saves.PlayIdentity;
import java.util.OptionalLong;

/**
 * What is being played.
 *
 * @param world empty in a game without worlds
 * @param seed empty in a fixed world, and while it would give away hidden information
 */
public record Title(String game, String world, OptionalLong seed) {

    /** Returns the game and the world. */
    public String name() {
        return PlayIdentity.title(game, world);
    }

    /** Returns the game, the world and the seed. */
    public String text() {
        return seed.isPresent() ? name() + " (seed " + seed.getAsLong() + ")" : name();
    }
}
