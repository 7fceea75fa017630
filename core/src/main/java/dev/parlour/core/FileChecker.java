package dev.parlour.core;

/**
 * A {@link Game} that knows of files which its players may try, but which are too large or are not text. Those never
 * reach {@link Game#convert}, so this is where the game can say what to do about them.
 *
 * @since API 2
 */
public interface FileChecker {
    /**
     * Looks at a player's file before it is read. When a file is installed without naming its game, every game is asked.
     *
     * @param fileName the file's name, without its folder
     * @throws InvalidWorldException to refuse the file, with a message that says what to do
     */
    void checkFile(String fileName, long bytes) throws InvalidWorldException;
}
