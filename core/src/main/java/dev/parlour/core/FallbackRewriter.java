package dev.parlour.core;

/**
 * A {@link Game} that understands more words than its commands have, such as the verbs of a world file. Unlike
 * {@link Game#rewrite}, this never takes a line from an add-on's command.
 *
 * @param <S> one play of the game
 * @since API 2
 */
public interface FallbackRewriter<S extends State> {

    /**
     * Rewrites a line that is neither a command nor a choice. It must not change the state.
     *
     * @return a line that starts with a command; or the same line, which the host then answers as unknown
     */
    String fallback(S state, String line);
}
