package dev.parlour.core;

/**
 * A custom computer player, which is available beside the built-in ones in every game with a matching state type.
 *
 * <p>List the class in {@code META-INF/services/dev.parlour.core.Bot}. One instance is shared by all games in progress,
 * so it must be stateless.
 *
 * @param <S> the type of state that the bot can play
 * @since API 2
 */
public interface Bot<S extends TurnBased> {

    /**
     * Returns the name that selects this bot in {@code --players}. It must have the form of a
     * {@linkplain GameInfo#of game id}, and must not be {@code human}, {@code random} or {@code computer}.
     */
    String name();

    /** Returns the type of state that this bot can play. */
    Class<S> stateType();

    /**
     * Chooses one of the state's {@linkplain TurnBased#moves legal moves} for the player to move. A long search should
     * throw {@link java.util.concurrent.CancellationException} when its thread is interrupted.
     *
     * @param state a copy that the bot may modify, or a {@linkplain HiddenInformation#guess guess} if the game has
     *     hidden information
     * @param dice the only source of randomness that the bot may use
     */
    String choose(S state, Dice dice);
}
