package dev.parlour.launcher.plugins;

import dev.parlour.core.Game;
import dev.parlour.core.internal.catalog.FoundGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The jars that are loaded. A jar is opened again only when it, a library of it or the game it extends changes. */
final class Shelf {
    private final ApiLoader api = new ApiLoader();
    private final Copies copies;
    private final Watchdog watchdog;
    private final Map<Path, Plugin> plugins = new HashMap<>();

    Shelf(Copies copies, Watchdog watchdog) {
        this.copies = copies;
        this.watchdog = watchdog;
    }

    /** Returns the path under which a file is known, however it is reached. */
    static Path identity(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            return file.toAbsolutePath().normalize();
        }
    }

    /** Makes the shelf hold just these files, and returns them in order of rank: games as given, then add-ons. */
    List<Plugin> stock(List<Path> files) {
        Map<Path, String> sources = new LinkedHashMap<>();
        files.forEach(file -> sources.putIfAbsent(identity(file), file.toString()));
        for (Plugin plugin : List.copyOf(plugins.values())) {
            Parcel parcel = plugin.parcel();
            if (!parcel.source().equals(sources.get(parcel.path())) || !parcel.isCurrent()) {
                plugins.remove(parcel.path());
                plugin.retire();
            }
        }
        Ranking ranking = new Ranking();
        List<Plugin> waiting = new ArrayList<>();
        sources.forEach((path, source) -> {
            Plugin plugin = plugins.computeIfAbsent(path, key -> new Plugin(new Parcel(path, source, copies)));
            Parcel parcel = plugin.parcel();
            if (parcel.refusal().isPresent()) {
                ranking.add(plugin);
            } else if (parcel.declares(Game.class) && parcel.extendedGame().isEmpty()) {
                ranking.add(loaded(plugin, Optional.empty(), ranking));
            } else {
                waiting.add(plugin);
            }
        });
        // An add-on may bring a game that another extends, so go round until nothing more loads.
        List<Plugin> before = List.of();
        List<Plugin> left = waiting;
        while (left.size() != before.size()) {
            before = left;
            left = loadAddOns(before, ranking);
        }
        left.forEach(orphan -> ranking.add(unloaded(orphan)));
        return ranking.plugins;
    }

    /** Loads the add-ons whose games are there, and returns the others. */
    private List<Plugin> loadAddOns(List<Plugin> addOns, Ranking ranking) {
        List<Plugin> left = new ArrayList<>();
        for (Plugin addOn : addOns) {
            Optional<String> id = addOn.parcel().extendedGame();
            Optional<PluginLoader> game = id.map(ranking.games::get);
            if (id.isPresent() && game.isEmpty()) {
                left.add(addOn);
            } else {
                ranking.add(loaded(addOn, game, ranking));
            }
        }
        return left;
    }

    private Plugin loaded(Plugin plugin, Optional<PluginLoader> game, Ranking ranking) {
        if (plugin.loader()
                .filter(own -> own.lineage().skip(1).findFirst().equals(game))
                .isPresent()) {
            return plugin;
        }
        Plugin fresh = unloaded(plugin);
        Parcel parcel = fresh.parcel();
        if (parcel.refusal().isEmpty()) {
            fresh.load(new PluginLoader(parcel, api, game), watchdog, new Diagnosis(parcel, ranking::gameOffering));
        }
        return fresh;
    }

    private Plugin unloaded(Plugin plugin) {
        if (plugin.loader().isEmpty()) {
            return plugin;
        }
        plugin.retire();
        Plugin fresh =
                new Plugin(new Parcel(plugin.parcel().path(), plugin.parcel().source(), copies));
        plugins.put(fresh.parcel().path(), fresh);
        return fresh;
    }

    /** The plugins so far, and the loader that has won each game id. */
    private static final class Ranking {
        private final List<Plugin> plugins = new ArrayList<>();
        private final Map<String, PluginLoader> games = new LinkedHashMap<>();

        void add(Plugin plugin) {
            plugins.add(plugin);
            for (FoundGame game : plugin.contents().games()) {
                games.putIfAbsent(game.info().id(), plugin.loader().orElseThrow());
            }
        }

        Optional<String> gameOffering(String className) {
            return games.entrySet().stream()
                    .filter(game -> game.getValue().offers(className))
                    .map(Map.Entry::getKey)
                    .findFirst();
        }
    }
}
