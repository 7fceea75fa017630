package dev.parlour.launcher.plugins.install;

import dev.parlour.core.TextFiles;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.plugins.InstalledPlugins;
import dev.parlour.launcher.plugins.JarInspector;
import dev.parlour.launcher.plugins.PluginSearchPath;
import dev.parlour.launcher.plugins.loading.Plugin;
import dev.parlour.launcher.plugins.loading.Watchdog;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Installs and uninstalls jars and world files, for the command line and the menus. Each method returns a message for
 * the user.
 */
public final class Installer {
    private final Folders folders;
    private final PluginSearchPath searchPath;
    private final InstalledPlugins installed;
    private final JarInspector inspector;
    private final Watchdog watchdog;

    @Inject
    Installer(
            Folders folders,
            PluginSearchPath searchPath,
            InstalledPlugins installed,
            JarInspector inspector,
            Watchdog watchdog) {
        this.folders = folders;
        this.searchPath = searchPath;
        this.installed = installed;
        this.inspector = inspector;
        this.watchdog = watchdog;
    }

    /**
     * Installs a jar or a world file. If the game name is empty, a world is installed for the only game that can start
     * it.
     */
    public String install(Path file, String gameName) throws Failure {
        if (!Files.isRegularFile(file)) {
            throw new Failure(
                    Files.exists(file)
                            ? file + " is not a file. Name a jar or a world file."
                            : "The file " + file + " was not found. Check its name and its folder.");
        }
        String name = String.valueOf(file.getFileName());
        try (InputStream in = Files.newInputStream(file)) {
            if (!isArchive(name, in.readNBytes(4))) {
                worlds().checkFile(name, Files.size(file), gameName);
                String text = TextFiles.read(file);
                return worlds().install(name, text, Files.readAllBytes(file), gameName);
            }
            if (!gameName.isEmpty()) {
                throw Failure.wrongUsage("--game can only be used with a world file.");
            }
            if (searchPath.pluginFolders().isEmpty()) {
                throw Failure.wrongUsage(
                        "A jar can't be installed with --no-plugins, which hides what it would replace.");
            }
            return jars().install(file, inspector);
        } catch (IOException e) {
            throw new Failure(file + " was not installed. " + Failure.reason(e));
        } catch (OutOfMemoryError e) {
            throw new Failure(file + " was not installed. It is too large for the memory that Java was given.");
        }
    }

    /**
     * Installs a world file from the web page. It rejects jars, because anyone who knew the page's address could
     * otherwise run code.
     */
    public String installUploadedWorld(String name, byte[] content, String gameName) throws Failure {
        refuseCode(name, content);
        worlds().checkFile(name, content.length, gameName);
        try {
            return worlds().install(name, TextFiles.read(new ByteArrayInputStream(content)), content, gameName);
        } catch (IOException e) {
            throw new Failure(name + " was not installed. " + Failure.reason(e));
        }
    }

    /** Rejects an uploaded jar or zip file, whatever its name, with a message that gives the command to install it. */
    public static void refuseCode(String name, byte[] content) throws Failure {
        if (isArchive(name, content)) {
            throw new Failure("The page never installs code. If you trust this file, type this in a terminal, in its"
                    + " folder: parlour install " + (name.matches("\\w[\\w. ()-]*") ? "\"" + name + "\"" : "FILE"));
        }
    }

    private static boolean isArchive(String name, byte[] head) {
        return name.matches("(?is).*\\.(jar|zip)")
                || (head.length >= 4 && head[0] == 'P' && head[1] == 'K' && head[2] == 3 && head[3] == 4);
    }

    /** Uninstalls a game by its id or title, a jar by its name, or a world file as WORLD or GAME/WORLD. */
    public String uninstall(String name) throws Failure {
        Optional<GameEntry> game = installed.get().gameCalled(name);
        if (game.isPresent() && Path.of(game.get().found().source()).startsWith(folders.games())) {
            throw new Failure(game.get().info().title() + " is built in, and can't be uninstalled.");
        }
        JarInstaller jars = jars();
        WorldInstaller worlds = worlds();
        List<Plugin> plugins = jars.named(game.map(found -> found.info().id()).orElse(name));
        Map<Path, String> files = plugins.isEmpty() ? worlds.named(name) : Map.of();
        if (files.size() > 1) {
            throw new Failure("Several worlds are called " + Suggestions.quote(name) + ". Name one of them: "
                    + String.join(", ", files.values()) + ".");
        }
        if (plugins.isEmpty() && files.isEmpty()) {
            List<String> names = Stream.concat(jars.names(), worlds.names()).toList();
            throw new Failure("Nothing that you installed is called " + Suggestions.quote(name) + "."
                    + (names.isEmpty() ? "" : " You can uninstall: " + String.join(", ", names) + "."));
        }
        try {
            String done = plugins.isEmpty()
                    ? worlds.uninstall(files.keySet().iterator().next())
                    : jars.uninstall(plugins);
            return done + "\nSaves and records are kept.";
        } catch (IOException e) {
            throw new Failure(Suggestions.quote(name) + " was not uninstalled. " + Failure.reason(e));
        }
    }

    private JarInstaller jars() {
        return new JarInstaller(folders, installed.inPluginFolders());
    }

    private WorldInstaller worlds() {
        return new WorldInstaller(folders, installed, watchdog);
    }
}
