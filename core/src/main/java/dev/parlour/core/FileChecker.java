package dev.parlour.core;

/**
 * An optional interface for a {@link Game} that rejects a player's file by its name or size, before it is read.
 *
 * <p>A binary or oversized file never reaches {@link Game#convert}. Implement this to give such a file a helpful error
 * message, for example one that explains how to export it as text.
 *
 * @since API 2
 */
public interface FileChecker {
    /**
     * Validates a file's name and size. When a player installs a file without naming its game, every game is asked.
     *
     * @param fileName the file's name, without its directory
     * @param bytes the file's size
     * @throws InvalidWorldException to reject the file, with a message that tells the player what to do
     */
    void checkFile(String fileName, long bytes) throws InvalidWorldException;
}
