package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.plugins.diagnostics.PackagingCheck;
import dev.parlour.launcher.plugins.loading.LoadedPlugins;
import dev.parlour.launcher.plugins.loading.Plugin;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Loads one jar in isolation from the installed ones, to report its contents and its problems. */
public final class JarInspector {
    private final PluginSearchPath searchPath;
    private final InstalledPlugins installed;

    @Inject
    JarInspector(PluginSearchPath searchPath, InstalledPlugins installed) {
        this.searchPath = searchPath;
        this.installed = installed;
    }

    /**
     * Loads a jar, or a folder of classes, with only the built-in games and the installed games that it adds to. The
     * games need no lease: their jars stay open until {@link InstalledPlugins#close}.
     */
    public JarReport inspect(Path jar) {
        IsolatedPlugin isolated = load(jar);
        installed.closeLater(isolated.loaded());
        Plugin plugin = isolated.plugin();
        PackagingCheck packaging = new PackagingCheck(plugin.jar(), plugin.loader());
        List<Problem> problems = new ArrayList<>(isolated.problems());
        problems.addAll(packaging.problems());
        return new JarReport(
                plugin.jar().source(), isolated.games(), plugin.summary(), List.copyOf(problems), packaging.warnings());
    }

    /**
     * A jar that is loaded in isolation from the installed ones. Closing this unloads it.
     *
     * @param games the games that it provides or extends
     * @param problems why any part of it would be left out of the menu
     */
    public record IsolatedPlugin(Plugin plugin, List<GameEntry> games, List<Problem> problems, LoadedPlugins loaded)
            implements AutoCloseable {
        @Override
        public void close() {
            loaded.unloadAll();
        }
    }

    /** Loads a jar as {@link #inspect} does, without checking its packaging. */
    public IsolatedPlugin load(Path jar) {
        LoadedPlugins loaded = installed.emptyPlugins();
        List<Path> files = new ArrayList<>(searchPath.builtInJars(problem -> {}));
        files.add(jar);
        List<Plugin> plugins = loaded.update(files);
        for (Optional<Path> game = missingGame(plugins, files); game.isPresent(); game = missingGame(plugins, files)) {
            files.add(files.size() - 1, game.get());
            plugins = loaded.update(files);
        }
        Path realPath = LoadedPlugins.realPath(jar);
        Plugin plugin = plugins.stream()
                .filter(one -> one.jar().path().equals(realPath))
                .findFirst()
                .orElseThrow();
        String source = plugin.jar().source();
        Catalog catalog = CatalogBuilder.build(plugins, List.of());
        List<GameEntry> games = catalog.games().stream()
                .filter(game -> hasPartFrom(game, source))
                .toList();
        List<Problem> problems = new ArrayList<>(catalog.problems());
        problems.removeIf(problem -> !problem.source().equals(source));
        return new IsolatedPlugin(plugin, games, List.copyOf(problems), loaded);
    }

    /** Returns the installed jar of a game that these plugins need and that is not loaded yet. */
    private Optional<Path> missingGame(List<Plugin> plugins, List<Path> files) {
        Set<String> needed = new LinkedHashSet<>();
        for (Plugin plugin : plugins) {
            plugin.jar().extendedGameId().ifPresent(needed::add);
            plugin.worlds().forEach(world -> needed.add(world.info().gameId()));
        }
        plugins.forEach(plugin ->
                plugin.games().forEach(game -> needed.remove(game.info().id())));
        return needed.stream()
                .flatMap(id -> installed.jarOfGame(id).stream())
                .filter(file -> !files.contains(file))
                .findFirst();
    }

    private static boolean hasPartFrom(GameEntry game, String source) {
        return game.found().source().equals(source)
                || game.commands().stream().anyMatch(command -> command.source().equals(source))
                || game.bots().stream().anyMatch(bot -> bot.source().equals(source))
                || game.worlds().stream().anyMatch(world -> world.source().equals(source));
    }
}
