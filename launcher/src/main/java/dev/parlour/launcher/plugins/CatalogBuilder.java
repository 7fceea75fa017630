package dev.parlour.launcher.plugins;

import dev.parlour.core.Game;
import dev.parlour.core.internal.catalog.Catalog;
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
import java.util.stream.Collectors;

/** Builds one catalog from the games, commands and worlds of all plugins. */
final class CatalogBuilder {
    private CatalogBuilder() {}

    /** Returns the catalog of these plugins, of which the earlier wins a clash. */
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
        for (Plugin plugin : plugins) {
            PluginJar jar = plugin.jar();
            // A library that lies beside the jar that needs it is no failed plugin.
            if (jar.refusal().isEmpty() || !libraries.contains(jar.path())) {
                problems.addAll(plugin.problems());
            }
            // A game that is left out takes the rest of its jar with it, without a line for each part.
            if (plugin.games().isEmpty() && !plugin.problems().isEmpty() && jar.declares(Game.class)) {
                continue;
            }
            if (plugin.games().isEmpty() || winners.containsValue(jar.source())) {
                commands.addAll(plugin.commands());
            }
            worlds.addAll(plugin.worlds());
        }
        return withCommands(Catalog.of(games, List.of(), worlds, problems), commands);
    }

    /** Gives each game only the commands whose state type it can see, so that a play holds no other game's jar. */
    private static Catalog withCommands(Catalog catalog, List<FoundCommand> commands) {
        Map<Optional<PluginClassLoader>, List<FoundCommand>> byOwner =
                commands.stream().collect(Collectors.groupingBy(command -> PluginClassLoader.of(command.stateType())));
        List<GameEntry> entries = new ArrayList<>();
        for (GameEntry game : catalog.games()) {
            List<FoundCommand> candidates = new ArrayList<>();
            PluginClassLoader.of(game.found().game().getClass()).stream()
                    .flatMap(PluginClassLoader::withExtendedGames)
                    .forEachOrdered(owner -> candidates.addAll(byOwner.getOrDefault(Optional.of(owner), List.of())));
            candidates.addAll(byOwner.getOrDefault(Optional.empty(), List.of()));
            entries.add(new GameEntry(game.found(), List.copyOf(candidates), game.worlds()));
        }
        return new Catalog(List.copyOf(entries), catalog.problems());
    }
}
