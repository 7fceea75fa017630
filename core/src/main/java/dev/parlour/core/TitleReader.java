package dev.parlour.core;

import java.util.Optional;

/**
 * An optional interface for a {@link Game} whose world files contain a title. The menus then list a player's file by
 * its title instead of its file name.
 *
 * @since API 2
 */
public interface TitleReader {
    /**
     * Returns the title in a world file, or empty if it has none. This is called for every installed file before the
     * menu appears, so it must be fast and must tolerate malformed text.
     *
     * @param head the complete lines within about the first 4,000 characters of the file, before {@link Game#convert}
     *     is applied
     */
    Optional<String> title(String head);
}
