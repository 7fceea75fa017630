package dev.parlour.launcher.plugins;

import dev.parlour.core.GameInfo;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Lists the player's files in {@code worlds/GAME/} after each game's other worlds. None is read until it is played. */
final class WorldFiles {
    /** Leaves room for a number within the 64 characters of an id. */
    private static final int LONGEST_STEM = 54;

    private WorldFiles() {}

    static Catalog addTo(Catalog catalog, Path root) {
        List<Problem> problems = new ArrayList<>(catalog.problems());
        Map<String, GameEntry> games = new LinkedHashMap<>();
        catalog.games().forEach(game -> games.put(game.info().id(), game));
        for (Path folder : PluginSearchPath.entries(root, problems::add)) {
            List<Path> files = PluginSearchPath.entries(folder, problems::add).stream()
                    .filter(Files::isRegularFile)
                    .toList();
            String id = PluginSearchPath.name(folder).toLowerCase(Locale.ROOT);
            GameEntry game = games.get(id);
            if (game != null) {
                games.put(id, withFiles(game, files));
            } else if (!files.isEmpty()) {
                problems.add(new Problem(
                        folder.toString(),
                        "It holds worlds for the game \"" + id + "\", which is not installed.",
                        "Add that game's jar, or name the folder by a game's id."));
            }
        }
        return new Catalog(List.copyOf(games.values()), List.copyOf(problems));
    }

    private static GameEntry withFiles(GameEntry game, List<Path> files) {
        List<FoundWorld> worlds = new ArrayList<>(game.worlds());
        Set<String> taken = new HashSet<>();
        worlds.forEach(world -> taken.add(world.info().id()));
        Map<String, Integer> numbers = new HashMap<>();
        for (Path file : files) {
            stem(PluginSearchPath.name(file), game.info()).ifPresent(stem -> {
                String wanted = idOf(stem);
                String id = wanted;
                while (!taken.add(id)) {
                    id = wanted + "-" + (numbers.merge(wanted, 1, Integer::sum) + 1);
                }
                WorldInfo info = WorldInfo.of(
                                game.info().id(), id, stem, "Your file " + PluginSearchPath.name(file) + ".")
                        .withOrder(Integer.MAX_VALUE);
                worlds.add(new FoundWorld(new WorldFile(info, file), info, file.toString()));
            });
        }
        return new GameEntry(game.found(), game.commands(), List.copyOf(worlds));
    }

    /** Returns a file's name without its extension, if that is one of the game's. */
    private static Optional<String> stem(String name, GameInfo game) {
        return game.extensions().stream()
                .map(extension -> "." + extension)
                .filter(suffix -> name.regionMatches(true, name.length() - suffix.length(), suffix, 0, suffix.length()))
                .map(suffix -> name.substring(0, name.length() - suffix.length()))
                .findFirst();
    }

    static String idOf(String stem) {
        String id = Normalizer.normalize(stem, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9_]+", "-")
                .replaceAll("^[-_]+|-$", "");
        return id.isEmpty() ? "world" : id.substring(0, Math.min(id.length(), LONGEST_STEM));
    }
}
