package dev.parlour.core;

import java.util.List;

/**
 * An optional interface for a {@link Game} whose world files can contain many levels. Such a file appears in the menus
 * as a level pack.
 *
 * @since API 2
 */
public interface PackReader {

    /**
     * Splits a file into its levels, in order. If there are fewer than two, the host opens the whole file as one world.
     *
     * <p>This is called for every installed file before the menu appears, so leave the validation of each level to
     * {@link Game#start}.
     *
     * @param pack the metadata of the file; call {@link WorldInfo#level} on it to describe each level
     * @throws InvalidWorldException if the file can't be split
     * @see World#of
     */
    List<World> worlds(WorldInfo pack, String text) throws InvalidWorldException;
}
