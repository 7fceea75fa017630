package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.FrontEnd;
import jakarta.inject.Inject;

/** Shows the menu. It has no word, and runs when no other subcommand is named. */
final class MenuCommand implements Subcommand {
    @Inject
    FrontEnd frontEnd;

    @Override
    public void run() throws Failure {
        frontEnd.menu();
    }
}
