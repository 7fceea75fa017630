package dev.parlour.core.internal.catalog;

import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.PackReader;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import java.util.List;

/** A game, with its cached metadata and the file that it came from. */
public record FoundGame(Game<?> game, GameInfo info, String source) {

    /** Asks a game to describe itself, or throws {@link GameFault}. */
    public static FoundGame of(Game<?> game, String source) {
        return new FoundGame(game, Guard.call(game, "info()", game::info), source);
    }

    /** Returns the levels in a file's text, or an empty list if it is not a pack. It may throw {@link GameFault}. */
    public List<FoundWorld> levelsIn(WorldInfo pack, String text, String file) throws InvalidWorldException {
        List<World> levels = game instanceof PackReader reader
                ? Guard.call(
                        game, "worlds()", InvalidWorldException.class, () -> List.copyOf(reader.worlds(pack, text)))
                : List.of();
        return levels.size() < 2 ? List.of() : FoundWorld.levels(pack, levels, file);
    }
}
