package dev.parlour.launcher.cli;

import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.ui.Mode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** A parsed command line: the options that apply to every subcommand, and the selected subcommand. */
@Command(
        name = "parlour",
        description = {
            "A game collection that anyone extends by dropping in a jar.",
            "Without a command it shows the menu. Options can come before or after it."
        },
        scope = ScopeType.INHERIT,
        abbreviateSynopsis = true,
        sortOptions = false,
        subcommands = {
            ListCommand.class,
            PlayCommand.class,
            MatchCommand.class,
            ResumeCommand.class,
            SavesCommand.class,
            RecordsCommand.class,
            ExportCommand.class,
            CheckCommand.class,
            InstallCommand.class,
            UninstallCommand.class,
            NewCommand.class,
            WebCommand.class,
            CompletionCommand.class,
            HelpCommand.class,
            VersionCommand.class
        })
public final class Arguments {
    @Option(
            names = "--home",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The folder for plugins, worlds, saves and logs")
    private @Nullable Path home;

    @Option(
            names = "--plugins",
            paramLabel = "PATH",
            scope = ScopeType.INHERIT,
            description = "Add a folder of jars, a jar, or a folder of classes")
    private List<Path> plugins = new ArrayList<>();

    @Option(names = "--no-plugins", scope = ScopeType.INHERIT, description = "Load no jar from the plugins folders")
    private boolean noPlugins;

    @Option(
            names = "--plain",
            scope = ScopeType.INHERIT,
            description = "Print plain lines, for example for a screen reader")
    private boolean plain;

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print JSON lines, for use by a program")
    private boolean json;

    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Write more detail to the log")
    private boolean verbose;

    // ArgumentParser turns these two into the subcommands of the same names.
    @Option(
            names = {"-h", "--help"},
            scope = ScopeType.INHERIT,
            description = "Print this help")
    boolean help;

    @Option(names = "--version", scope = ScopeType.INHERIT, description = "Print the version")
    boolean version;

    Subcommand subcommand = new MenuCommand();

    Arguments() {}

    /** Parses a command line. An empty one does not load picocli, which would delay the menu. */
    public static Arguments parse(String... args) throws Failure {
        return args.length == 0 ? new Arguments() : ArgumentParser.parse(args);
    }

    public Subcommand subcommand() {
        return subcommand;
    }

    public Optional<Path> home() {
        return Optional.ofNullable(home);
    }

    public List<Path> plugins() {
        return List.copyOf(plugins);
    }

    public boolean noPlugins() {
        return noPlugins;
    }

    public Mode mode() {
        return json ? Mode.JSON : plain ? Mode.PLAIN : Mode.BEST;
    }

    public boolean verbose() {
        return verbose;
    }

    void validate() throws Failure {
        subcommand.validate();
        for (Path path : plugins) {
            if (!Files.exists(path)) {
                throw new Failure("--plugins names " + path + ", which was not found. Name a jar or a folder.");
            }
        }
    }
}
