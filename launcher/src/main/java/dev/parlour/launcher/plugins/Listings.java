package dev.parlour.launcher.plugins;

import dev.parlour.core.Game;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts what the jars offer together as a catalog. */
final class Listings {
    private Listings() {}

    /** Returns the catalog of these plugins, of which the earlier wins a clash. */
    static Catalog of(List<Plugin> plugins, List<Problem> earlier) {
        List<FoundGame> games = plugins.stream()
                .flatMap(plugin -> plugin.contents().games().stream())
                .toList();
        Map<String, String> winners = new HashMap<>();
        games.forEach(game -> winners.putIfAbsent(game.info().id(), game.source()));
        Set<Path> libraries = plugins.stream()
                .flatMap(plugin -> plugin.parcel().archives().stream().skip(1))
                .map(Archive::path)
                .collect(Collectors.toSet());

        List<Problem> problems = new ArrayList<>(earlier);
        List<FoundCommand> commands = new ArrayList<>();
        List<FoundWorld> worlds = new ArrayList<>();
        for (Plugin plugin : plugins) {
            Parcel parcel = plugin.parcel();
            Contents contents = plugin.contents();
            // A library that lies beside the jar that needs it is no failed plugin.
            if (parcel.refusal().isEmpty() || !libraries.contains(parcel.path())) {
                problems.addAll(contents.problems());
            }
            // A game that is left out takes the rest of its jar with it, without a line for each part.
            if (contents.games().isEmpty() && !contents.problems().isEmpty() && parcel.declares(Game.class)) {
                continue;
            }
            if (contents.games().isEmpty()
                    || contents.games().stream()
                            .anyMatch(game ->
                                    game.source().equals(winners.get(game.info().id())))) {
                commands.addAll(contents.commands());
            }
            worlds.addAll(contents.worlds());
        }
        return withCommands(Catalog.of(games, List.of(), worlds, problems), commands);
    }

    /** Gives each game only the commands whose state type it can see, so that a play holds no other game's jar. */
    private static Catalog withCommands(Catalog catalog, List<FoundCommand> commands) {
        Map<Optional<PluginLoader>, List<FoundCommand>> byOwner =
                commands.stream().collect(Collectors.groupingBy(command -> PluginLoader.of(command.stateType())));
        List<GameEntry> listings = new ArrayList<>();
        for (GameEntry game : catalog.games()) {
            List<FoundCommand> candidates = new ArrayList<>();
            PluginLoader.of(game.found().game().getClass()).stream()
                    .flatMap(PluginLoader::lineage)
                    .forEachOrdered(owner -> candidates.addAll(byOwner.getOrDefault(Optional.of(owner), List.of())));
            candidates.addAll(byOwner.getOrDefault(Optional.empty(), List.of()));
            listings.add(new GameEntry(game.found(), List.copyOf(candidates), game.worlds()));
        }
        return new Catalog(List.copyOf(listings), catalog.problems());
    }
}
