package dev.parlour.launcher.cli;

import dev.parlour.launcher.plugins.install.Installer;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Uninstalls a jar or a world file. */
@Command(name = "uninstall", description = "Remove a plugin or a world file, and keep the saves")
final class UninstallCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "NAME", description = "A game's id, a jar's name, or a world")
    String name = "";

    @Inject
    Installer installer;

    @Inject
    Streams streams;

    @Override
    public void run() throws Failure {
        streams.println(installer.uninstall(name));
    }
}
