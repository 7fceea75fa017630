package dev.parlour.core;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;

/**
 * Stores a state as text. A state that is read back has the same view and the same future, so store the {@link Dice}
 * too. Saves keep snapshots for good: go on reading what earlier versions of the game wrote.
 *
 * @param <S> one play of the game
 */
public interface Snapshots<S extends State> {

    /** Writes a state without changing it. What the world text already says can be left out. */
    void write(S state, Writer out) throws IOException;

    /**
     * Reads a state back, given the world text and the seed that its play started from.
     *
     * @throws IOException if the text is not what {@link #write} writes
     * @throws InvalidWorldException if the world text is no world of this game
     */
    S read(Reader in, String worldText, long seed) throws IOException, InvalidWorldException;
}
