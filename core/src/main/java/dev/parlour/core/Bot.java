package dev.parlour.core;

/**
 * A computer player of a jar's own, offered beside the built-in ones in every game whose state has its type. List it in
 * {@code META-INF/services/dev.parlour.core.Bot}. One instance serves every play, so keep no state in it.
 *
 * @param <S> the states that it plays
 * @since API 2
 */
public interface Bot<S extends TurnBased> {

    /** Returns the name that {@code --players} takes, in the form of a {@linkplain GameInfo#of game's id}. */
    String name();

    /** Returns the kind of state that it plays. */
    Class<S> stateType();

    /**
     * Returns one of the state's {@linkplain TurnBased#moves moves}. A long search should throw
     * {@link java.util.concurrent.CancellationException} once its thread is interrupted.
     *
     * @param state a copy, which the bot may change; a guess, if the game has hidden information
     * @param dice the only source of chance
     */
    String choose(S state, Dice dice);
}
