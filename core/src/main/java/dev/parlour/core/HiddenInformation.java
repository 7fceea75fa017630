package dev.parlour.core;

import dev.parlour.core.view.View;

/**
 * A turn-based state in which players have secrets, such as the cards in their hands.
 *
 * <p>Each human sees only their {@linkplain #viewFor own view}. Computer players search {@linkplain #guess guesses}
 * instead of the real state, so they can't cheat.
 *
 * <p>All players see the {@link #intro}, and each move's command and messages. Use {@link Reply#secret} and
 * {@link Reply#withMessageFor} to restrict who sees a move.
 *
 * @since API 2
 */
public interface HiddenInformation extends TurnBased {

    /**
     * Returns the view for the given player, whether or not it is their turn. It must not contain anything that is
     * hidden from them.
     *
     * @param player an index into {@link #players}
     */
    View viewFor(int player);

    /**
     * Returns a {@linkplain #copy copy} in which everything that is hidden from the given player is randomized again.
     * That includes other players' hands, the order of the deck, and the seed of any {@link Dice} in the state. The
     * result must implement this interface, and must look the same as this state to that player.
     *
     * @param player an index into {@link #players}
     * @param dice the only source of randomness that the guess may use
     */
    TurnBased guess(int player, Dice dice);

    /** Returns the view of the player to move. */
    @Override
    default View view() {
        return viewFor(toMove());
    }
}
