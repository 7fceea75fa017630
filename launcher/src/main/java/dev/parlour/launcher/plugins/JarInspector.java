package dev.parlour.launcher.plugins;

import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.plugins.diagnostics.PackagingCheck;
import dev.parlour.launcher.plugins.loading.LoadedPlugins;
import dev.parlour.launcher.plugins.loading.Plugin;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Loads one jar apart from the installed ones, to tell its author what it holds and what is wrong with it. */
public final class JarInspector {
    private final PluginSearchPath searchPath;
    private final InstalledPlugins installed;
    private final Provider<LoadedPlugins> emptyPlugins;

    @Inject
    JarInspector(PluginSearchPath searchPath, InstalledPlugins installed, Provider<LoadedPlugins> emptyPlugins) {
        this.searchPath = searchPath;
        this.installed = installed;
        this.emptyPlugins = emptyPlugins;
    }

    /**
     * Loads a jar, or a folder of classes, with only the built-in games and the installed games that it adds to. The
     * games need no lease: their jars stay open until {@link InstalledPlugins#close}.
     */
    public JarReport inspect(Path jar) {
        Trial trial = load(jar);
        installed.closeLater(trial.loaded());
        Plugin plugin = trial.plugin();
        PackagingCheck packaging = new PackagingCheck(plugin.jar(), plugin.loader());
        List<Problem> problems = new ArrayList<>(trial.problems());
        problems.addAll(packaging.problems());
        return new JarReport(
                plugin.jar().source(), trial.games(), summary(plugin), List.copyOf(problems), packaging.warnings());
    }

    /**
     * A jar that is loaded apart from the installed ones, until this is closed.
     *
     * @param games those that it adds or adds to
     * @param problems why any part of it would be left out of the menu
     */
    public record Trial(Plugin plugin, List<GameEntry> games, List<Problem> problems, LoadedPlugins loaded)
            implements AutoCloseable {
        @Override
        public void close() {
            loaded.update(List.of());
        }
    }

    /** Loads a jar as {@link #inspect} does, without looking at its packaging. */
    public Trial load(Path jar) {
        LoadedPlugins loaded = emptyPlugins.get();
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
        return new Trial(plugin, games, List.copyOf(problems), loaded);
    }

    /** Returns the installed file of a game that these plugins need and lack. */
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

    /** Says in one line what a jar holds. */
    public static String summary(Plugin plugin) {
        String name = PluginSearchPath.name(plugin.jar().givenPath());
        if (plugin.isEmpty()) {
            return name + " holds nothing that can be used.";
        }
        String ids = plugin.games().stream().map(game -> game.info().id()).collect(Collectors.joining(", "));
        return name + " holds " + count(plugin.games(), "game") + (ids.isEmpty() ? "" : " (" + ids + ")") + ", "
                + count(plugin.commands(), "command")
                + (plugin.bots().isEmpty() ? "" : ", " + count(plugin.bots(), "bot")) + " and "
                + count(plugin.worlds(), "world")
                + plugin.jar().extendedGameId().map(id -> ", and extends " + id).orElse("") + ".";
    }

    private static String count(List<?> things, String noun) {
        return things.size() + " " + noun + (things.size() == 1 ? "" : "s");
    }
}
