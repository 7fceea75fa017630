package dev.parlour.launcher.session;

import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.saves.SaveInfo;
import dev.parlour.launcher.system.Failure;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** What a player has asked to play. Making one calls no game, so any thread may. */
public sealed interface PlayRequest {

    /** Finds the world to play, once the seed is known. It runs on the game's thread. */
    @FunctionalInterface
    interface WorldSource {
        WorldText open(GameEntry game, long seed) throws Failure;

        /** Finds a world by its id, title or file. An empty name means the game's first world. */
        static WorldSource named(String name) {
            return named(name, Map.of());
        }

        /** Finds a world as {@link #named(String)} does, with options as {@code --set} takes them. */
        static WorldSource named(String name, Map<String, String> options) {
            return (game, seed) -> WorldFinder.named(game, name, seed, options);
        }
    }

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
