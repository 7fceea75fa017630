package dev.parlour.core;

import java.io.IOException;
import java.util.List;

/**
 * Many levels from one class. List it in the services file as any other {@link World}. The menus show its levels in
 * its place, under its title, and winning one offers the next.
 *
 * @since API 2
 */
public interface WorldPack extends World {

    /**
     * Returns the levels in order, at least one. It is called before the menu appears, so it must be quick.
     *
     * @throws IOException if their file can't be read
     * @throws InvalidWorldException if their file is malformed
     * @see WorldInfo#level
     */
    List<World> worlds() throws IOException, InvalidWorldException;

    /** Returns the first level's text. The host never calls this. */
    @Override
    default String text(long seed) throws IOException {
        try {
            return worlds().get(0).text(seed);
        } catch (InvalidWorldException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
