package dev.parlour.core.internal.catalog;

import dev.parlour.core.Configurable;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.WorldPack;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A world, with its cached metadata and options, and the file that it came from.
 *
 * @param pack the pack that contains this level, if any
 */
public record FoundWorld(World world, WorldInfo info, String source, List<Option> options, Optional<WorldInfo> pack) {

    /** Asks a world to describe itself, or throws {@link GameFault}. */
    public static FoundWorld of(World world, String source) {
        return of(world, source, Optional.empty());
    }

    /** Returns each level of a pack, or just the given world if it is not a pack. It may throw {@link GameFault}. */
    public static List<FoundWorld> allOf(World world, String source) {
        FoundWorld found = of(world, source);
        return world instanceof WorldPack pack
                ? levels(found.info(), Guard.call(pack, "worlds()", () -> List.copyOf(pack.worlds())), source)
                : List.of(found);
    }

    /** Describes the levels of a pack, or throws {@link GameFault}. */
    public static List<FoundWorld> levels(WorldInfo pack, List<World> levels, String source) {
        if (levels.isEmpty()) {
            throw new GameFault("The pack " + pack + " has no levels.", null);
        }
        return levels.stream()
                .map(level -> of(level, source, Optional.of(pack)))
                .toList();
    }

    private static FoundWorld of(World world, String source, Optional<WorldInfo> pack) {
        List<Option> options = world instanceof Configurable configurable
                ? Guard.call(world, "options()", () -> List.copyOf(configurable.options()))
                : List.of();
        return new FoundWorld(world, Guard.call(world, "info()", world::info), source, options, pack);
    }

    /** Returns its place in the menu. A pack's levels stay together, in their own order. */
    int order() {
        return pack.orElse(info).order();
    }

    /** Returns the world's text with its default options, or throws {@link GameFault}. */
    public String text(long seed) throws IOException {
        return text(seed, Options.of(options, Map.of()));
    }

    /** Returns the world's text, or throws {@link GameFault}. */
    public String text(long seed, Options chosen) throws IOException {
        return Guard.call(
                world,
                "text()",
                IOException.class,
                () -> world instanceof Configurable configurable ? configurable.text(seed, chosen) : world.text(seed));
    }
}
