package dev.parlour.launcher.worlds;

import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.system.Failure;
import java.util.Map;

/** Finds the world to play, once the seed is known. It runs on the game's thread. */
@FunctionalInterface
public interface WorldSource {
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
