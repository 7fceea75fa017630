package dev.parlour.core;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;

/**
 * Serializes a game's state to text, and reads it back.
 *
 * <p>A restored state must have the same view as the original and respond to commands in the same way, so include the
 * {@linkplain Dice#state state} of any {@link Dice}. Saves contain snapshots, so every later version of the game must
 * still be able to read them.
 *
 * @param <S> the game's state type
 * @see Game#snapshots
 */
public interface Snapshots<S extends State> {

    /** Writes a state, without modifying it. Anything that can be derived from the world text may be omitted. */
    void write(S state, Writer out) throws IOException;

    /**
     * Restores a state, given the world text and seed that the game started from.
     *
     * @throws IOException if the snapshot is malformed
     * @throws InvalidWorldException if the world text is not a valid world for this game
     */
    S read(Reader in, String worldText, long seed) throws IOException, InvalidWorldException;
}
