package dev.parlour.core;

import java.io.IOException;

/** A level, map or scenario of a game, fixed or generated. It may come from another jar than its game. */
public interface World {

    /** Returns what the menu shows. It is called before the menu appears, so it must be quick. */
    WorldInfo info();

    /**
     * Returns this world in its game's own file format: always the same text for the same seed.
     *
     * @throws IOException if the text can't be read
     * @see TextFiles#resource
     */
    String text(long seed) throws IOException;
}
