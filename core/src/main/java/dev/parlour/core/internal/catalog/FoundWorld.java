package dev.parlour.core.internal.catalog;

import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import java.io.IOException;

/** A world with its description, which is asked for once, and the file that it came from. */
public record FoundWorld(World world, WorldInfo info, String source) {

    /** Asks a world to describe itself, or throws {@link GameFault}. */
    public static FoundWorld of(World world, String source) {
        return new FoundWorld(world, Guard.call(world, "info()", world::info), source);
    }

    /** Returns the world's text, or throws {@link GameFault}. */
    public String text(long seed) throws IOException {
        return Guard.call(world, "text()", IOException.class, () -> world.text(seed));
    }
}
