package dev.parlour.launcher.cli;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.launcher.scaffold.Example;
import dev.parlour.launcher.scaffold.GameName;
import dev.parlour.launcher.scaffold.Scaffold;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Creates the project for a new game, and explains how to build and install it. */
@Command(name = "new", description = "Create the project for a new game")
final class NewCommand implements Subcommand {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder, whose name becomes the game's id")
    Path folder = Path.of("");

    @Option(names = "--example", paramLabel = "NAME", description = "Copy this example game, which keeps its own id")
    @Nullable
    String example;

    @Inject
    Catalog catalog;

    @Inject
    Folders folders;

    @Inject
    Streams streams;

    @Override
    public void run() throws Failure {
        String version = getClass().getPackage().getImplementationVersion();
        Scaffold scaffold = new Scaffold(folders.app().resolve("repository"), version);
        String id = example == null ? writeTemplate(scaffold) : writeExample(scaffold, example);

        streams.println(
                "Wrote the game \"" + id + "\" in " + folder.toAbsolutePath().normalize() + ". Next:");
        streams.println("  1. Run \"mvn package\" in that folder.");
        streams.println("  2. Install " + Path.of("target", id + ".jar") + " with \"parlour install\", or copy it into "
                + pluginsFolder());
        streams.println("The game is then in the menu. README.md explains which file to edit.");
        streams.println("Building a game needs a JDK, 17 or newer, and Maven 3.6.3 or newer.");
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            streams.println("The Java that runs Parlour has no compiler, so it can only play games.");
        }
    }

    private String writeExample(Scaffold scaffold, String name) throws Failure {
        scaffold.write(Example.named(name, folders.app().resolve("examples")), folder);
        return name;
    }

    private String writeTemplate(Scaffold scaffold) throws Failure {
        GameName name = GameName.of(folder);
        Optional<GameEntry> installed = catalog.game(name.id());
        if (installed.isPresent()) {
            throw new Failure("The folder's name becomes the game's id, and \"" + name.id() + "\" is taken by "
                    + installed.get().info().title() + ". Choose another name.");
        }
        scaffold.write(name, folder);
        return name.id();
    }

    /** Returns a plugins folder that exists. If it were missing, {@code cp} would create a file with that name. */
    private Path pluginsFolder() {
        try {
            return Files.createDirectories(folders.plugins());
        } catch (IOException e) {
            return folders.script().resolve("plugins");
        }
    }
}
