package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd;
import jakarta.inject.Inject;

/** Shows the menu. It runs when the command line names no subcommand. */
final class MenuCommand implements Subcommand {
    @Inject
    FrontEnd frontEnd;

    @Override
    public void run() throws Failure {
        frontEnd.menu();
    }
}
