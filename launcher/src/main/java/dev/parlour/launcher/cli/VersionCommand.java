package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Prints the version. */
@Command(name = "version", description = "Print the version", helpCommand = true)
final class VersionCommand implements Subcommand {
    @Parameters(hidden = true)
    List<String> ignoredWords = new ArrayList<>();

    @Inject
    Streams streams;

    @Override
    public boolean needsGames() {
        return false;
    }

    @Override
    public void run() {
        streams.println("Parlour " + getClass().getPackage().getImplementationVersion());
    }
}
