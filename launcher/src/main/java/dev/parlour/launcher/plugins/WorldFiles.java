package dev.parlour.launcher.plugins;

import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.PackReader;
import dev.parlour.core.TextFiles;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.system.DeviceNames;
import dev.parlour.launcher.system.Folders;
import java.io.IOException;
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

/**
 * Adds the files in {@code worlds/GAME/} to the catalog, after each game's other worlds. A file is read in full here
 * only if its game supports level packs.
 */
public final class WorldFiles {
    /** Leaves room for a number within the 64 characters of an id. */
    private static final int LONGEST_STEM = 54;

    private WorldFiles() {}

    /** Returns the folder that has a subfolder of world files for each game. */
    public static Path root(Folders folders) {
        return folders.home().resolve("worlds");
    }

    static Catalog addTo(Catalog catalog, Path root) {
        List<Problem> problems = new ArrayList<>(catalog.problems());
        Map<String, GameEntry> games = new LinkedHashMap<>();
        catalog.games().forEach(game -> games.put(game.info().id(), game));
        for (Path folder : PluginSearchPath.entries(root, problems::add)) {
            List<Path> files = PluginSearchPath.entries(folder, problems::add).stream()
                    .filter(Files::isRegularFile)
                    .toList();
            String id = DeviceNames.unescape(PluginSearchPath.name(folder)).toLowerCase(Locale.ROOT);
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
                                game.info().id(),
                                id,
                                WorldTitles.inFile(game, file).orElse(stem),
                                "Your file " + PluginSearchPath.name(file) + ".")
                        .withOrder(Integer.MAX_VALUE);
                List<FoundWorld> levels = levels(game, info, file);
                // A level's id ends in a number, so it can clash with the numbered id of another file.
                if (!levels.isEmpty()
                        && levels.stream()
                                .noneMatch(level -> taken.contains(level.info().id()))) {
                    levels.forEach(level -> taken.add(level.info().id()));
                    worlds.addAll(levels);
                } else {
                    worlds.add(FoundWorld.of(new WorldFile(info, file), file.toString()));
                }
            });
        }
        return new GameEntry(game.found(), game.commands(), List.copyOf(worlds), game.bots());
    }

    /** Returns the levels of a pack. A file that can't be split has none, and opening it reports the error. */
    private static List<FoundWorld> levels(GameEntry game, WorldInfo pack, Path file) {
        try {
            return game.found().game() instanceof PackReader
                    ? game.found().levelsIn(pack, TextFiles.read(file), file.toString())
                    : List.of();
        } catch (IOException | InvalidWorldException | GameFault e) {
            return List.of();
        }
    }

    /** Returns a file's name without its extension, if that is one of the game's. */
    public static Optional<String> stem(String name, GameInfo game) {
        return game.extensions().stream()
                .map(extension -> "." + extension)
                .filter(suffix -> name.regionMatches(true, name.length() - suffix.length(), suffix, 0, suffix.length()))
                .map(suffix -> name.substring(0, name.length() - suffix.length()))
                .findFirst();
    }

    /** Returns the default id for a file with this stem. A number is added later if the id is taken. */
    public static String idOf(String stem) {
        String id = Normalizer.normalize(stem, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9_]+", "-")
                .replaceAll("^[-_]+|-$", "");
        return id.isEmpty() ? "world" : id.substring(0, Math.min(id.length(), LONGEST_STEM));
    }
}
