package dev.parlour.launcher.cli;

import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.session.PlayOpener;
import dev.parlour.launcher.session.SeedSource;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import dev.parlour.launcher.worlds.WorldFinder;
import dev.parlour.launcher.worlds.WorldText;
import jakarta.inject.Inject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Prints a world's text. Messages go to standard error, so that the output can be redirected to a file. */
@Command(name = "export", description = "Print a world's text, to edit or share")
final class ExportCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "GAME", description = "A game's id, as \"parlour list\" shows it")
    String gameName = "";

    @Parameters(index = "1", paramLabel = "WORLD", description = "A world's id or file")
    String worldName = "";

    @Mixin
    SeedOption seedOption = new SeedOption();

    @Mixin
    WorldOptions options = new WorldOptions();

    @Inject
    PlayOpener opener;

    @Inject
    SeedSource seeds;

    @Inject
    Streams streams;

    @Override
    public void run() throws Failure {
        GameEntry game = opener.game(gameName);
        long seed = seedOption.value().orElseGet(seeds::nextSeed);
        try {
            WorldText world = WorldFinder.named(game, worldName, seed, options.values());
            world.findings().forEach(finding -> streams.error(world.describe(finding)));
            if (seedOption.value().isEmpty()
                    && game.world(worldName).isPresent()
                    && !WorldFinder.named(game, worldName, seed + 1, options.values())
                            .text()
                            .equals(world.text())) {
                streams.error("This world was made from seed " + seed + ".");
            }
            streams.println(world.text());
        } catch (GameFault fault) {
            throw opener.failure(game, fault);
        }
    }
}
