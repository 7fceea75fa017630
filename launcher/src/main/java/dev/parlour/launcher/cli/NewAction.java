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

/** Writes a new game's project, and says how to get it into the menu. */
final class NewAction implements Action {
    private final Arguments arguments;
    private final Catalog catalog;
    private final Folders folders;
    private final Streams streams;

    @Inject
    NewAction(Arguments arguments, Catalog catalog, Folders folders, Streams streams) {
        this.arguments = arguments;
        this.catalog = catalog;
        this.folders = folders;
        this.streams = streams;
    }

    @Override
    public int run() throws Failure {
        Path folder = ArgumentParser.path(arguments.operand(0));
        GameName name = GameName.of(folder);
        Optional<GameEntry> rival = catalog.game(name.id());
        if (rival.isPresent()) {
            throw new Failure("The folder's name becomes the game's id, and \"" + name.id() + "\" is taken by "
                    + rival.get().info().title() + ". Choose another name.");
        }
        String version = getClass().getPackage().getImplementationVersion();
        new Scaffold(folders.app().resolve("repository"), version).write(name, folder);

        streams.println("Wrote the game \"" + name.id() + "\" in "
                + folder.toAbsolutePath().normalize() + ". Next:");
        streams.println("  1. Run \"mvn package\" in that folder.");
        streams.println("  2. Copy " + Path.of("target", name.id() + ".jar") + " into " + plugins());
        streams.println("It is then in the menu. README.md says what to change first.");
        return 0;
    }

    /** Returns a plugins folder that exists, or else a copy to it would make a file of that name. */
    private Path plugins() {
        try {
            return Files.createDirectories(folders.home().resolve("plugins"));
        } catch (IOException e) {
            return folders.script().resolve("plugins");
        }
    }
}
