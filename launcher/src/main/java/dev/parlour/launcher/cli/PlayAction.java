package dev.parlour.launcher.cli;

import dev.parlour.core.play.internal.Catalog;
import dev.parlour.core.play.internal.Listing;
import dev.parlour.launcher.play.Games;
import dev.parlour.launcher.play.Host;
import dev.parlour.launcher.play.Host.WorldChoice;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.terminal.FrontEnd;
import jakarta.inject.Inject;

/** Plays one game. */
final class PlayAction implements Action {
    private final Arguments arguments;
    private final Catalog catalog;
    private final Host host;
    private final FrontEnd frontEnd;

    @Inject
    PlayAction(Arguments arguments, Catalog catalog, Host host, FrontEnd frontEnd) {
        this.arguments = arguments;
        this.catalog = catalog;
        this.host = host;
        this.frontEnd = frontEnd;
    }

    @Override
    public int run() throws Failure {
        Listing game = Games.named(catalog, arguments.operand(0));
        long seed = arguments.seed().orElseGet(Host::freshSeed);
        frontEnd.play(() -> host.start(game, WorldChoice.named(arguments.operand(1)), seed));
        return 0;
    }
}
