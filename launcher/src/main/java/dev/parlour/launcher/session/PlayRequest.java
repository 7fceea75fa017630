package dev.parlour.launcher.session;

import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.worlds.WorldSource;
import java.util.List;
import java.util.OptionalLong;

/** What a player has asked to play. Creating a request does not call the game, so any thread may do it. */
public sealed interface PlayRequest {

    /** A new play of the newest installed version of a game, with a fresh seed unless one is given. */
    record NewGame(String gameId, WorldSource world, OptionalLong seed, List<String> players) implements PlayRequest {

        /** Asks for the default players. */
        public NewGame(String gameId, WorldSource world, OptionalLong seed) {
            this(gameId, world, seed, List.of());
        }
    }

    /** A named save, or an earlier play. */
    record Resume(SaveInfo save) implements PlayRequest {}
}
