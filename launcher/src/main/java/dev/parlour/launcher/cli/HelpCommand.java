package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Prints the help for a subcommand, or the general help if none is named. */
@Command(name = "help", description = "Print this help, or a command's", helpCommand = true)
final class HelpCommand implements Subcommand {
    @Parameters(paramLabel = "COMMAND", description = "The command to explain")
    List<String> words = new ArrayList<>();

    @Inject
    Folders folders;

    @Inject
    Streams streams;

    @Override
    public boolean needsGames() {
        return false;
    }

    @Override
    public void run() {
        CommandLine topic = ArgumentParser.takeSubcommand(ArgumentParser.commandTree(new Arguments()), words);
        streams.println(topic.getUsageMessage());
        if (topic.getParent() == null) {
            streams.println("\nThe home folder is " + folders.home());
        }
    }
}
