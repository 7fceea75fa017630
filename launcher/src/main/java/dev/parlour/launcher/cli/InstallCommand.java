package dev.parlour.launcher.cli;

import dev.parlour.launcher.plugins.install.Installer;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks a jar or a world file, and adds it to the menu. */
@Command(name = "install", description = "Add a plugin or a world file to the menu")
final class InstallCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "A jar that you trust, or a world file")
    String file = "";

    @Option(names = "--game", paramLabel = "GAME", description = "The game for a world file, if several can start it")
    String gameName = "";

    @Inject
    Installer installer;

    @Inject
    Streams streams;

    @Override
    public void run() throws Failure {
        streams.println(installer.install(ArgumentParser.path(file), gameName));
    }
}
