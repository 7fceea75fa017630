package dev.parlour.core;

import static java.util.Objects.requireNonNull;

import java.io.IOException;

/**
 * A level, map or scenario for a game, which may be fixed or generated from a seed.
 *
 * <p>List the class in {@code META-INF/services/dev.parlour.core.World}. It does not have to be in the same jar as its
 * game.
 *
 * @see ResourceWorld
 */
public interface World {

    /** Returns the world's id, title and description. This is called before the menu appears, so it must be fast. */
    WorldInfo info();

    /**
     * Returns this world in its game's file format. The same seed must always give the same text.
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
