package dev.parlour.launcher.cli;

import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.session.PlayOpener;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd;
import jakarta.inject.Inject;

/** Plays one game. */
final class PlayAction implements Action {
    private final Arguments arguments;
    private final PlayOpener opener;
    private final FrontEnd frontEnd;

    @Inject
    PlayAction(Arguments arguments, PlayOpener opener, FrontEnd frontEnd) {
        this.arguments = arguments;
        this.opener = opener;
        this.frontEnd = frontEnd;
    }

    @Override
    public int run() throws Failure {
        GameEntry game = opener.game(arguments.operand(0));
        frontEnd.play(new PlayRequest.NewGame(
                game.info().id(), PlayRequest.WorldSource.named(arguments.operand(1)), arguments.seed()));
        return 0;
    }
}
