package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd;
import jakarta.inject.Inject;

/** Shows the menu. */
final class MenuAction implements Action {
    private final FrontEnd frontEnd;

    @Inject
    MenuAction(FrontEnd frontEnd) {
        this.frontEnd = frontEnd;
    }

    @Override
    public int run() throws Failure {
        frontEnd.menu();
        return 0;
    }
}
