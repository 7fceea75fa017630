package dev.parlour.core;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * A world with options, such as a board size or a rule variant.
 *
 * <p>Players set the options in a form in the menus, or with {@code --set} on the command line. The game never sees
 * them directly: {@link #text(long, Options)} must write them into the world's text.
 *
 * @since API 2
 */
public interface Configurable extends World {

    /** Returns the options, whose names must be unique. This is called before the menu appears, so it must be fast. */
    List<Option> options();

    /**
     * Returns this world in its game's file format. The same seed and options must always give the same text.
     *
     * @param chosen a validated value for every option
     * @throws IOException if the text can't be read
     */
    String text(long seed, Options chosen) throws IOException;

    /** Returns the world's text with every option set to its default. */
    @Override
    default String text(long seed) throws IOException {
        return text(seed, Options.of(options(), Map.of()));
    }
}
