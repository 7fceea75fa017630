package dev.parlour.core;

import dev.parlour.core.view.View;

/**
 * A game of turns in which players know different things, such as the cards in their hands. Each human sees only their
 * own view, and computer players search only in {@linkplain #guess guesses}, so they can't cheat.
 *
 * <p>Everyone reads {@link #intro}, and each move's line and messages. {@link Reply#secret} and
 * {@link Reply#withMessageFor} keep those from the other players.
 *
 * @since API 2
 */
public interface HiddenInformation extends TurnBased {

    /** Returns how things stand for one player, whoever is to move. It must hold nothing that they may not know. */
    View viewFor(int player);

    /**
     * Returns a {@linkplain #copy copy} in which all that this player can't know is dealt afresh with these dice: other
     * hands, the order of the deck, and the seed of any dice that the state holds. It must look the same to that player.
     */
    TurnBased guess(int player, Dice dice);

    /** Returns the view of the player to move. */
    @Override
    default View view() {
        return viewFor(toMove());
    }
}
