package dev.parlour.core;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * A world with options, such as a size or a rule. The menus show a form for them, and {@code --set} gives them on the
 * command line. They reach the game through the world's text, so a save needs nothing else.
 *
 * @since API 2
 */
public interface Configurable extends World {

    /** Returns the options, each with another name. It is called before the menu appears, so it must be quick. */
    List<Option> options();

    /**
     * Returns this world in its game's own file format: always the same text for the same seed and options.
     *
     * @throws IOException if the text can't be read
     */
    String text(long seed, Options chosen) throws IOException;

    /** Returns the text with every option at its default. */
    @Override
    default String text(long seed) throws IOException {
        return text(seed, Options.of(options(), Map.of()));
    }
}
