package dev.parlour.core;

import java.util.Optional;

/**
 * A {@link Game} whose world files state their title. A player's file is then shown under it, not under its file name.
 *
 * @since API 2
 */
public interface TitleReader {
    /**
     * Returns the title that a world file gives itself, or nothing. It is called for each installed file before the
     * menu appears, and the file may be faulty.
     *
     * @param head the whole lines in about the first 4,000 characters of the file, before any {@link Game#convert}
     */
    Optional<String> title(String head);
}
