package dev.parlour.core;

import static java.util.Objects.requireNonNull;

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

    /**
     * Returns a world with the same text for every seed.
     *
     * @since API 2
     */
    static World of(WorldInfo info, String text) {
        requireNonNull(info, "info");
        requireNonNull(text, "text");
        return new World() {
            @Override
            public WorldInfo info() {
                return info;
            }

            @Override
            public String text(long seed) {
                return text;
            }
        };
    }
}
