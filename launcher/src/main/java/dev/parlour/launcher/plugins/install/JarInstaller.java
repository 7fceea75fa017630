package dev.parlour.launcher.plugins.install;

import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.plugins.JarInspector;
import dev.parlour.launcher.plugins.PluginSearchPath;
import dev.parlour.launcher.plugins.diagnostics.PackagingCheck;
import dev.parlour.launcher.plugins.jar.PluginJar;
import dev.parlour.launcher.plugins.loading.LoadedPlugins;
import dev.parlour.launcher.plugins.loading.Plugin;
import dev.parlour.launcher.system.AtomicFiles;
import dev.parlour.launcher.system.DeviceNames;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Performs one installation or removal of a jar. Its libraries are copied before the jar, and removed after it. */
final class JarInstaller {
    private final Folders folders;
    private final List<Plugin> installed;

    JarInstaller(Folders folders, List<Plugin> installed) {
        this.folders = folders;
        this.installed = installed;
    }

    String install(Path file, JarInspector inspector) throws Failure, IOException {
        try (JarInspector.IsolatedPlugin isolated = inspector.load(file)) {
            Plugin plugin = isolated.plugin();
            check(file, isolated);
            List<Plugin> replaced = replacedBy(plugin);
            Path target = target(file, replaced);
            Map<Path, Path> sources = libraries(plugin.jar(), replaced);
            sources.put(target, file);

            List<String> lines = new ArrayList<>(List.of(plugin.summary()));
            isolated.games().forEach(game -> lines.add(added(game, plugin)));
            boolean hasChanged = false;
            for (Map.Entry<Path, Path> copy : sources.entrySet()) {
                if (!isSame(copy.getKey(), copy.getValue())) {
                    if (Files.exists(copy.getKey())) {
                        lines.add(replacement(copy.getKey(), RemovedFiles.copy(copy.getKey(), folders)));
                    }
                    AtomicFiles.replace(copy.getKey(), Files.readAllBytes(copy.getValue()));
                    hasChanged = true;
                }
            }
            Set<Path> kept =
                    sources.keySet().stream().map(LoadedPlugins::realPath).collect(Collectors.toSet());
            for (Path old : filesOf(replaced)) {
                if (!kept.contains(LoadedPlugins.realPath(old))) {
                    lines.add(replacement(old, RemovedFiles.move(old, folders)));
                }
            }
            lines.add((hasChanged ? "Installed as " : "It is already installed as ") + target + ".");
            return String.join("\n", lines);
        }
    }

    private static void check(Path file, JarInspector.IsolatedPlugin isolated) throws Failure, IOException {
        PluginJar jar = isolated.plugin().jar();
        if (jar.refusal().isPresent() && nameOf(file).matches("(?is).*\\.zip")) {
            throw new Failure(file + " is not a plugin. Unpack it, and install the jar or world file in it.");
        }
        if (jar.refusal().isEmpty()) {
            requireUndamaged(file);
            for (Path library : jar.libraries()) {
                requireUndamaged(library);
            }
        }
        List<Problem> problems = new ArrayList<>(isolated.problems());
        problems.addAll(PackagingCheck.missingLibraries(jar));
        if (jar.foldersUp() > 0 || jar.libraries().stream().anyMatch(Files::isDirectory)) {
            problems.add(jar.problem(
                    "Its Class-Path names a folder, or a path outside the jar's folder, so its libraries can't be copied.",
                    "Put the libraries in a subfolder as jars, or shade them into the plugin."));
        }
        if (!problems.isEmpty()) {
            throw new Failure(problems.stream().map(Problem::toString).collect(Collectors.joining("\n"))
                    + "\nNothing was installed.");
        }
    }

    private static void requireUndamaged(Path jar) throws Failure, IOException {
        if (Files.isRegularFile(jar) && !JarChecksums.areCorrect(jar)) {
            throw new Failure(jar + " is damaged. Copy or download it again. Nothing was installed.");
        }
    }

    private static String added(GameEntry game, Plugin plugin) {
        return plugin.gameIds().contains(game.info().id())
                ? "It adds the game " + game.info().title() + ": parlour play "
                        + game.info().id()
                : "It adds to " + game.info().title() + ".";
    }

    private static String replacement(Path old, Path kept) {
        return "It replaces " + old + ", which is kept as " + kept + ".";
    }

    /** Returns the installed versions of the plugin, and any jar with the same name that doesn't load. */
    private List<Plugin> replacedBy(Plugin plugin) throws Failure {
        List<Plugin> replaced = new ArrayList<>();
        for (Plugin old : installed) {
            if (old.isCopyOf(plugin)
                    || (old.isEmpty()
                            && old.jar().fileName().equals(plugin.jar().fileName()))) {
                replaced.add(old);
            } else if (!Collections.disjoint(old.gameIds(), plugin.gameIds())) {
                throw new Failure(old.jar().fileName() + " has a game with the same id, and others that would be lost ("
                        + String.join(", ", old.gameIds()) + "). Uninstall it first.");
            }
        }
        return replaced;
    }

    /** Returns a destination whose name is loaded as a plugin and that no unrelated file uses. */
    private Path target(Path file, List<Plugin> replaced) {
        String stem = DeviceNames.escape(nameOf(file).replaceAll("(?i)^\\.+|\\.(jar|zip)$", ""));
        if (stem.isEmpty() || !PluginSearchPath.isPluginName(stem + ".jar")) {
            stem = "plugin";
        }
        List<Path> reusable =
                replaced.stream().map(old -> old.jar().givenPath()).toList();
        Path target = folders.plugins().resolve(stem + ".jar");
        for (int number = 2; Files.exists(target) && !reusable.contains(target); number++) {
            target = folders.plugins().resolve(stem + "-" + number + ".jar");
        }
        return target;
    }

    /** Maps each library's destination to its source. A library that is named by an absolute path is not copied. */
    private Map<Path, Path> libraries(PluginJar jar, List<Plugin> replaced) throws Failure, IOException {
        Map<Path, Path> sources = new LinkedHashMap<>();
        Path folder = Objects.requireNonNull(jar.path().getParent());
        Set<Path> inUse = usedByOthersThan(replaced);
        for (Path library : jar.libraries()) {
            if (library.startsWith(folder)) {
                Path target = folders.plugins().resolve(folder.relativize(library));
                if (inUse.contains(LoadedPlugins.realPath(target)) && !isSame(target, library)) {
                    throw new Failure(jar.source() + " needs its own " + folder.relativize(library)
                            + ", and another plugin uses a different " + target
                            + ". Uninstall that plugin, or shade the library into this one.");
                }
                sources.put(target, library);
            }
        }
        return sources;
    }

    private Set<Path> usedByOthersThan(List<Plugin> leaving) {
        Set<Path> used = new HashSet<>();
        for (Plugin other : installed) {
            // A library in the same folder as its jar is also listed, as a rejected jar.
            if (!leaving.contains(other) && other.jar().refusal().isEmpty()) {
                used.add(other.jar().path());
                other.jar().libraries().forEach(library -> used.add(LoadedPlugins.realPath(library)));
            }
        }
        return used;
    }

    /** Returns the jars, and then the libraries in their folders that no other plugin needs. */
    private Set<Path> filesOf(List<Plugin> leaving) {
        Set<Path> inUse = usedByOthersThan(leaving);
        Set<Path> files = new LinkedHashSet<>();
        leaving.forEach(plugin -> files.add(plugin.jar().givenPath()));
        for (Plugin plugin : leaving) {
            Path folder = LoadedPlugins.realPath(
                    Objects.requireNonNull(plugin.jar().givenPath().getParent()));
            plugin.jar().libraries().stream()
                    .filter(library -> library.startsWith(folder)
                            && Files.isRegularFile(library)
                            && !inUse.contains(LoadedPlugins.realPath(library)))
                    .forEach(files::add);
        }
        return files;
    }

    /** Returns the jars that contain the game with this id or, if there are none, the jars with this name. */
    List<Plugin> named(String name) {
        List<Plugin> withGame = installed.stream()
                .filter(plugin -> plugin.gameIds().contains(name))
                .toList();
        return withGame.isEmpty()
                ? installed.stream()
                        .filter(plugin -> plugin.jar().fileName().equalsIgnoreCase(name)
                                || plugin.jar().fileName().equalsIgnoreCase(name + ".jar"))
                        .toList()
                : withGame;
    }

    Stream<String> names() {
        return installed.stream().map(plugin -> plugin.jar().fileName());
    }

    String uninstall(List<Plugin> plugins) throws IOException {
        List<String> lines = new ArrayList<>();
        List<String> ids = plugins.stream()
                .flatMap(plugin -> plugin.gameIds().stream())
                .distinct()
                .toList();
        if (!ids.isEmpty()) {
            lines.add("Uninstalled " + String.join(", ", ids) + ".");
        }
        for (Path file : filesOf(plugins)) {
            lines.add("Moved " + nameOf(file) + " to " + RemovedFiles.move(file, folders) + ".");
        }
        installed.stream()
                .filter(other -> !plugins.contains(other)
                        && other.jar().extendedGameId().filter(ids::contains).isPresent())
                .forEach(addOn ->
                        lines.add("The add-on " + addOn.jar().fileName() + " stays, but can't load without its game."));
        return String.join("\n", lines);
    }

    private static boolean isSame(Path target, Path source) throws IOException {
        return Files.isRegularFile(target) && Files.mismatch(target, source) < 0;
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
