package dev.parlour.launcher.plugins;

import dev.parlour.core.Game;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundBot;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.plugins.jar.PluginClassLoader;
import dev.parlour.launcher.plugins.jar.PluginJar;
import dev.parlour.launcher.plugins.loading.Plugin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Builds one catalog from the games, commands, worlds and bots of all plugins. */
final class CatalogBuilder {
    private CatalogBuilder() {}

    /** Returns the catalog of these plugins. If ids clash, the earlier plugin wins. */
    static Catalog build(List<Plugin> plugins, List<Problem> searchProblems) {
        List<FoundGame> games =
                plugins.stream().flatMap(plugin -> plugin.games().stream()).toList();
        Map<String, String> winners = new HashMap<>();
        games.forEach(game -> winners.putIfAbsent(game.info().id(), game.source()));
        Set<Path> libraries = plugins.stream()
                .flatMap(plugin -> plugin.jar().libraries().stream())
                .collect(Collectors.toSet());

        List<Problem> problems = new ArrayList<>(searchProblems);
        List<FoundCommand> commands = new ArrayList<>();
        List<FoundWorld> worlds = new ArrayList<>();
        List<FoundBot> bots = new ArrayList<>();
        for (Plugin plugin : plugins) {
            PluginJar jar = plugin.jar();
            // A library in the same folder as the jar that needs it is not reported as a broken plugin.
            if (jar.refusal().isEmpty() || !libraries.contains(jar.path())) {
                problems.addAll(plugin.problems());
            }
            // If a jar's game fails to load, its other providers are skipped without further messages.
            if (plugin.games().isEmpty() && !plugin.problems().isEmpty() && jar.declares(Game.class)) {
                continue;
            }
            if (plugin.games().isEmpty() || winners.containsValue(jar.source())) {
                commands.addAll(plugin.commands());
                bots.addAll(plugin.bots());
            }
            worlds.addAll(plugin.worlds());
        }
        List<FoundBot> usableBots = FoundBot.withoutClashes(bots, problems::add);
        Catalog catalog = Catalog.of(games, List.of(), worlds, problems);
        var commandsByOwner = byOwner(commands, FoundCommand::stateType);
        var botsByOwner = byOwner(usableBots, FoundBot::stateType);
        List<GameEntry> entries = catalog.games().stream()
                .map(game -> new GameEntry(
                        game.found(), visibleTo(game, commandsByOwner), game.worlds(), visibleTo(game, botsByOwner)))
                .toList();
        return new Catalog(entries, catalog.problems());
    }

    /** Groups commands or bots by the jar that holds their state type. */
    private static <T> Map<Optional<PluginClassLoader>, List<T>> byOwner(
            List<T> parts, Function<T, Class<?>> stateType) {
        return parts.stream().collect(Collectors.groupingBy(part -> PluginClassLoader.of(stateType.apply(part))));
    }

    /**
     * Returns only the commands or bots whose state type the game can see, so that playing it keeps no other game's jar
     * open.
     */
    private static <T> List<T> visibleTo(GameEntry game, Map<Optional<PluginClassLoader>, List<T>> byOwner) {
        List<T> candidates = new ArrayList<>();
        PluginClassLoader.of(game.found().game().getClass()).stream()
                .flatMap(PluginClassLoader::withExtendedGames)
                .forEachOrdered(owner -> candidates.addAll(byOwner.getOrDefault(Optional.of(owner), List.of())));
        candidates.addAll(byOwner.getOrDefault(Optional.empty(), List.of()));
        return List.copyOf(candidates);
    }
}
