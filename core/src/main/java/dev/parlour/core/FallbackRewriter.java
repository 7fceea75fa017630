package dev.parlour.core;

/**
 * An optional interface for a {@link Game} that handles input which matches no command, such as verbs defined in a
 * world file. Unlike {@link Game#rewrite}, it runs after command lookup, so it never hides an add-on's command.
 *
 * @param <S> the game's state type
 * @since API 2
 */
public interface FallbackRewriter<S extends State> {

    /**
     * Rewrites a line that matches neither a command nor a menu choice. It must not modify the state.
     *
     * @return a line that starts with a command name, or the same line to have the host report an unknown command
     */
    String fallback(S state, String line);
}
