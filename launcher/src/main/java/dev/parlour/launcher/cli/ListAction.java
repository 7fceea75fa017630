package dev.parlour.launcher.cli;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;

/** Lists the games, their worlds, and what was left out. */
final class ListAction implements Action {
    private final Catalog catalog;
    private final Streams streams;

    @Inject
    ListAction(Catalog catalog, Streams streams) {
        this.catalog = catalog;
        this.streams = streams;
    }

    @Override
    public int run() {
        for (GameEntry game : catalog.games()) {
            streams.println(game.info().id() + "  " + game.info().title() + ": "
                    + game.info().blurb());
            int width = game.worlds().stream()
                    .mapToInt(world -> world.info().id().length())
                    .max()
                    .orElse(0);
            for (FoundWorld world : game.worlds()) {
                String id = world.info().id();
                streams.println("  " + id + " ".repeat(width - id.length() + 2)
                        + world.info().title() + ": " + world.info().blurb());
            }
        }
        if (catalog.games().isEmpty()) {
            streams.println("No game is installed.");
        }
        catalog.problems().forEach(problem -> streams.println("Left out: " + problem));
        return 0;
    }
}
