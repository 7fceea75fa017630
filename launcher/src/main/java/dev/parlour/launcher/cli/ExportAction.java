package dev.parlour.launcher.cli;

import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.Games;
import dev.parlour.launcher.session.WorldText;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;

/** Prints a world's text. All else goes to standard error, so that the output is the file. */
final class ExportAction implements Action {
    private final Arguments arguments;
    private final Catalog catalog;
    private final GameSessions host;
    private final Streams streams;

    @Inject
    ExportAction(Arguments arguments, Catalog catalog, GameSessions host, Streams streams) {
        this.arguments = arguments;
        this.catalog = catalog;
        this.host = host;
        this.streams = streams;
    }

    @Override
    public int run() throws Failure {
        GameEntry game = Games.named(catalog, arguments.operand(0));
        String name = arguments.operand(1);
        long seed = arguments.seed().orElseGet(GameSessions::freshSeed);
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
            throw host.failure(game, fault);
        }
    }
}
