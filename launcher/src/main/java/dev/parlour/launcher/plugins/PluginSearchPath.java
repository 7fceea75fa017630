package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.plugins.jar.PluginJar;
import dev.parlour.launcher.system.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the jars to load, in load order. */
public final class PluginSearchPath {
    private static final Pattern PLUGIN_NAME = Pattern.compile("(?is)(?!original-).*(?<!-sources|-javadoc)\\.jar");

    private final Folders folders;
    private final List<Path> paths;
    private final boolean noPlugins;

    PluginSearchPath(Folders folders, List<Path> paths, boolean noPlugins) {
        this.folders = folders;
        this.paths = List.copyOf(paths);
        this.noPlugins = noPlugins;
    }

    /**
     * Returns whether a file with this name is loaded from a folder. Build by-products, such as source jars, are
     * skipped.
     */
    public static boolean isPluginName(String fileName) {
        return PLUGIN_NAME.matcher(fileName).matches();
    }

    List<Path> builtInJars(Consumer<Problem> problems) {
        return jars(folders.games(), problems);
    }

    List<Path> files(Consumer<Problem> problems) {
        List<Path> files = new ArrayList<>(builtInJars(problems));
        for (Path path : paths) {
            if (!Files.exists(path)) {
                problems.accept(new Problem(
                        path.toString(), "There is no such file or folder.", "Correct the path after --plugins."));
            } else if (!Files.isDirectory(path) || Files.isDirectory(path.resolve(PluginJar.SERVICES_FOLDER))) {
                files.add(path);
            } else {
                List<Path> jars = jars(path, problems);
                files.addAll(jars.isEmpty() && containsClasses(path) ? List.of(path) : jars);
            }
        }
        pluginFolders().forEach(folder -> files.addAll(jars(folder, problems)));
        return files;
    }

    /** Returns the {@code plugins} folders to search. With {@code --no-plugins}, the list is empty. */
    public List<Path> pluginFolders() {
        return noPlugins ? List.of() : List.of(folders.script().resolve("plugins"), folders.plugins());
    }

    /** Returns whether one of the {@link #files} came from the command line. */
    boolean isGiven(Path file) {
        return paths.stream().anyMatch(path -> path.equals(file) || path.equals(file.getParent()));
    }

    /** Returns whether one of the {@link #files} came from a {@code plugins} folder. */
    boolean isInstalled(Path file) {
        return !isGiven(file) && !folders.games().equals(file.getParent());
    }

    private static List<Path> jars(Path folder, Consumer<Problem> problems) {
        List<Path> jars = new ArrayList<>();
        for (Path file : entries(folder, problems)) {
            if (isPluginName(name(file))) {
                jars.add(file);
            } else if (name(file).toLowerCase(Locale.ROOT).endsWith(".zip")) {
                problems.accept(new Problem(
                        file.toString(),
                        "It is a zip file, and only jars are loaded.",
                        "Unpack it and put its jar here, or rename it to .jar if it is one."));
            }
        }
        return jars;
    }

    /** Returns a folder's entries, without dot files, in an order that is the same on every platform. */
    static List<Path> entries(Path folder, Consumer<Problem> problems) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !name(file).startsWith("."))
                    .sorted(Comparator.comparing(PluginSearchPath::name))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            problems.accept(new Problem(folder.toString(), "The folder can't be read.", "Check its permissions."));
            return List.of();
        }
    }

    static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    private static boolean containsClasses(Path folder) {
        try (Stream<Path> files = Files.walk(folder, 8)) {
            return files.anyMatch(file -> name(file).endsWith(".class"));
        } catch (IOException | UncheckedIOException e) {
            return false;
        }
    }
}
