package dev.parlour.core;

import java.io.IOException;
import java.util.List;

/**
 * A level pack, which provides many worlds from one class. List it in the services file like any other {@link World}.
 * The menus group its levels under its title, and offer the next level after a win.
 *
 * @since API 2
 */
public interface WorldPack extends World {

    /**
     * Returns the levels in order; there must be at least one. This is called before the menu appears, so it must be
     * fast.
     *
     * @throws IOException if the pack's file can't be read
     * @throws InvalidWorldException if the pack's file is malformed
     * @see WorldInfo#level
     */
    List<World> worlds() throws IOException, InvalidWorldException;

    /** Returns the text of the first level. The host never calls this method. */
    @Override
    default String text(long seed) throws IOException {
        try {
            return worlds().get(0).text(seed);
        } catch (InvalidWorldException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
