package dev.parlour.launcher.cli;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import picocli.CommandLine.Command;

/** Lists the games, their worlds, and what was left out. */
@Command(name = "list", description = "List the games, their worlds, and any jar that was refused")
final class ListCommand implements Subcommand {
    @Inject
    Catalog catalog;

    @Inject
    Streams streams;

    @Override
    public void run() {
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
    }
}
