package dev.parlour.core;

import java.util.List;

/**
 * A {@link Game} whose world files can hold many levels. A player's file then appears in the menus as a pack.
 *
 * @since API 2
 */
public interface PackReader {

    /**
     * Splits a file into its levels, in order. It is called for each installed file before the menu appears, so leave
     * checking a level to {@link Game#start}. A file with fewer than two is opened whole, as in any other game.
     *
     * @param pack describes the file; name each level with {@link WorldInfo#level}
     * @throws InvalidWorldException if the file can't be split
     * @see World#of
     */
    List<World> worlds(WorldInfo pack, String text) throws InvalidWorldException;
}
