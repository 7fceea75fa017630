package dev.parlour.launcher.cli;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.session.GameSessions;
import dev.parlour.launcher.session.GameSessions.WorldChoice;
import dev.parlour.launcher.session.Games;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd;
import jakarta.inject.Inject;

/** Plays one game. */
final class PlayAction implements Action {
    private final Arguments arguments;
    private final Catalog catalog;
    private final GameSessions host;
    private final FrontEnd frontEnd;

    @Inject
    PlayAction(Arguments arguments, Catalog catalog, GameSessions host, FrontEnd frontEnd) {
        this.arguments = arguments;
        this.catalog = catalog;
        this.host = host;
        this.frontEnd = frontEnd;
    }

    @Override
    public int run() throws Failure {
        GameEntry game = Games.named(catalog, arguments.operand(0));
        long seed = arguments.seed().orElseGet(GameSessions::freshSeed);
        frontEnd.play(() -> host.start(game, WorldChoice.named(arguments.operand(1)), seed));
        return 0;
    }
}
