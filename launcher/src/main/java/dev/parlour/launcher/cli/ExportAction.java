package dev.parlour.launcher.cli;

import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.session.PlayOpener;
import dev.parlour.launcher.session.SeedSource;
import dev.parlour.launcher.session.WorldText;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;

/** Prints a world's text. All else goes to standard error, so that the output is the file. */
final class ExportAction implements Action {
    private final Arguments arguments;
    private final PlayOpener opener;
    private final SeedSource seeds;
    private final Streams streams;

    @Inject
    ExportAction(Arguments arguments, PlayOpener opener, SeedSource seeds, Streams streams) {
        this.arguments = arguments;
        this.opener = opener;
        this.seeds = seeds;
        this.streams = streams;
    }

    @Override
    public int run() throws Failure {
        GameEntry game = opener.game(arguments.operand(0));
        String name = arguments.operand(1);
        long seed = arguments.seed().orElseGet(seeds::nextSeed);
        try {
            WorldText world = WorldText.named(game, name, seed);
            world.findings().forEach(finding -> streams.error(world.describe(finding)));
            if (arguments.seed().isEmpty()
                    && game.world(name).isPresent()
                    && !WorldText.named(game, name, seed + 1).text().equals(world.text())) {
                streams.error("This world was made from seed " + seed + ".");
            }
            streams.println(world.text());
            return 0;
        } catch (GameFault fault) {
            throw opener.failure(game, fault);
        }
    }
}
