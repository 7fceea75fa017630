package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** Prints a bash and zsh completion script for the subcommands and their options. */
@Command(name = "completion", description = "Print a tab completion script for bash and zsh")
final class CompletionCommand implements Subcommand {
    @Inject
    Streams streams;

    @Override
    public boolean needsGames() {
        return false;
    }

    @Override
    public void run() {
        streams.println(AutoComplete.bash("parlour", ArgumentParser.commandTree(new Arguments())));
    }
}
