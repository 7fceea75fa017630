package dev.parlour.launcher.cli;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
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
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Writes a new game's project, and says how to get it into the menu. */
@Command(name = "new", description = "Write a new game's project")
final class NewCommand implements Subcommand {
    @Parameters(paramLabel = "DIR", description = "A new or empty folder, whose name becomes the game's id")
    Path folder = Path.of("");

    @Inject
    Catalog catalog;

    @Inject
    Folders folders;

    @Inject
    Streams streams;

    @Override
    public void run() throws Failure {
        GameName name = GameName.of(folder);
        Optional<GameEntry> installed = catalog.game(name.id());
        if (installed.isPresent()) {
            throw new Failure("The folder's name becomes the game's id, and \"" + name.id() + "\" is taken by "
                    + installed.get().info().title() + ". Choose another name.");
        }
        String version = getClass().getPackage().getImplementationVersion();
        new Scaffold(folders.app().resolve("repository"), version).write(name, folder);

        streams.println("Wrote the game \"" + name.id() + "\" in "
                + folder.toAbsolutePath().normalize() + ". Next:");
        streams.println("  1. Run \"mvn package\" in that folder.");
        streams.println("  2. Copy " + Path.of("target", name.id() + ".jar") + " into " + pluginsFolder());
        streams.println("It is then in the menu. README.md says what to change first.");
    }

    /** Returns a plugins folder that exists, or else a copy to it would make a file of that name. */
    private Path pluginsFolder() {
        try {
            return Files.createDirectories(folders.home().resolve("plugins"));
        } catch (IOException e) {
            return folders.script().resolve("plugins");
        }
    }
}
