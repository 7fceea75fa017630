package dev.parlour.core.internal.catalog;

import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;

/** A game with its description, which is asked for once, and the file that it came from. */
public record FoundGame(Game<?> game, GameInfo info, String source) {

    /** Asks a game to describe itself, or throws {@link GameFault}. */
    public static FoundGame of(Game<?> game, String source) {
        return new FoundGame(game, Guard.call(game, "info()", game::info), source);
    }
}
