package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.plugins.jar.JarCopies;
import dev.parlour.launcher.plugins.loading.LoadedPlugins;
import dev.parlour.launcher.plugins.loading.Plugin;
import dev.parlour.launcher.plugins.loading.Watchdog;
import dev.parlour.launcher.system.Folders;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Provides the catalog of the installed jars and world files. It is thread-safe. */
public final class InstalledPlugins implements Provider<Catalog>, AutoCloseable {
    private final Folders folders;
    private final PluginSearchPath searchPath;
    private final LoadedPlugins loaded;
    private final JarCopies copies;
    private final Watchdog watchdog;
    private final List<LoadedPlugins> inspections = new ArrayList<>();

    InstalledPlugins(Folders folders, PluginSearchPath searchPath, JarCopies copies, Watchdog watchdog) {
        this.folders = folders;
        this.searchPath = searchPath;
        this.copies = copies;
        this.watchdog = watchdog;
        this.loaded = emptyPlugins();
    }

    /**
     * Returns the plugins of an installation. Nothing is loaded yet.
     *
     * @param paths more folders of jars, jars, or folders of classes
     * @param noPlugins whether to skip the two {@code plugins} folders
     */
    public static InstalledPlugins of(Folders folders, List<Path> paths, boolean noPlugins) {
        return new InstalledPlugins(
                folders,
                new PluginSearchPath(folders, paths, noPlugins),
                new JarCopies(Path.of(System.getProperty("java.io.tmpdir"))),
                new Watchdog(Watchdog.REAL_TIME));
    }

    PluginSearchPath searchPath() {
        return searchPath;
    }

    Watchdog watchdog() {
        return watchdog;
    }

    JarCopies copies() {
        return copies;
    }

    /** Returns a set of loaded jars that is empty, and separate from the installed ones. */
    LoadedPlugins emptyPlugins() {
        return new LoadedPlugins(copies, watchdog);
    }

    /** Starts to load the jars on another thread, so that the caller can build the rest of the launcher meanwhile. */
    public void loadInBackground() {
        Runnable load = () -> {
            get();
            copies.deleteLeftovers();
        };
        new Thread(load, "early-loading").start();
    }

    /** Returns the current catalog. Jars that have not changed are not opened again. */
    @Override
    public synchronized Catalog get() {
        // This is a set because the same folder may be searched twice.
        Set<Problem> problems = new LinkedHashSet<>();
        List<Plugin> plugins = withoutOverridden(loaded.update(searchPath.files(problems::add)));
        return WorldFiles.addTo(CatalogBuilder.build(plugins, List.copyOf(problems)), WorldFiles.root(folders));
    }

    /** Leaves out each installed copy of a plugin that is given with {@code --plugins}. */
    private List<Plugin> withoutOverridden(List<Plugin> plugins) {
        List<Plugin> given = plugins.stream()
                .filter(plugin -> searchPath.isGiven(plugin.jar().givenPath()))
                .toList();
        return plugins.stream()
                .filter(plugin -> !searchPath.isInstalled(plugin.jar().givenPath())
                        || given.stream().noneMatch(plugin::isCopyOf))
                .toList();
    }

    /** Keeps the jars of an inspection open until {@link #close}. */
    synchronized void closeLater(LoadedPlugins inspected) {
        inspections.add(inspected);
    }

    /**
     * Closes the jars and then deletes their copies, since Windows can't delete an open file. A jar that a game in
     * progress uses is closed when that game ends.
     */
    @Override
    public synchronized void close() {
        loaded.unloadAll();
        inspections.forEach(LoadedPlugins::unloadAll);
        inspections.clear();
    }

    /** Returns the jars in the {@code plugins} folders, including those that don't load. */
    public synchronized List<Plugin> inPluginFolders() {
        return loaded.update(searchPath.files(problem -> {})).stream()
                .filter(plugin -> searchPath.pluginFolders().stream()
                        .anyMatch(folder -> plugin.jar().givenPath().startsWith(folder)))
                .toList();
    }

    /** Returns the jar whose game has this id in the catalog. */
    synchronized Optional<Path> jarOfGame(String id) {
        return loaded.update(searchPath.files(problem -> {})).stream()
                .filter(plugin -> plugin.games().stream()
                        .anyMatch(game -> game.info().id().equals(id)))
                .map(plugin -> plugin.jar().givenPath())
                .findFirst();
    }
}
