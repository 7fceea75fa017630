package dev.parlour.launcher.worlds;

import static java.util.stream.Collectors.joining;

import dev.parlour.core.Conversion;
import dev.parlour.core.FileChecker;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.TextFiles;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.plugins.WorldFile;
import dev.parlour.launcher.plugins.WorldFiles;
import dev.parlour.launcher.system.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a world's text by its id, its title or its file. It calls into the game, so it may throw {@link GameFault}. */
public final class WorldFinder {
    private static final Pattern LEVEL_IN_FILE = Pattern.compile("(.+)#([0-9]{1,9})");

    private WorldFinder() {}

    /** Returns the game's first world, or empty text if it has none. */
    public static WorldText first(GameEntry game, long seed) throws Failure {
        return named(game, "", seed, Map.of());
    }

    /** Returns the world with this id or title, or else the one in this file. An empty name means the first world. */
    public static WorldText named(GameEntry game, String name, long seed, Map<String, String> options) throws Failure {
        Optional<FoundWorld> world = listed(game, name);
        if (world.isPresent()) {
            return of(game, world.get(), seed, options);
        }
        validated(List.of(), options);
        if (name.isEmpty()) {
            return WorldText.plain("", game.info().id() + " has no worlds, and starts from empty text", "");
        }
        Path file = path(name);
        Matcher level = LEVEL_IN_FILE.matcher(name);
        if (!Files.exists(file) && level.matches() && Files.exists(path(level.group(1)))) {
            return read(game, path(level.group(1)), Integer.parseInt(level.group(2)), seed);
        }
        if (Files.exists(file) || name.matches(".*[./\\\\].*")) {
            return read(game, file, 1, seed);
        }
        List<String> ids = game.worlds().stream()
                .map(one -> one.pack().orElse(one.info()).id())
                .distinct()
                .toList();
        throw new Failure(
                game.info().title() + " has no world " + Suggestions.quote(name) + ", and there is no such file."
                        + Suggestions.suggestion(name, ids)
                        + (ids.isEmpty()
                                ? ""
                                : " Its worlds are: "
                                        + WorldGroup.of(game).stream()
                                                .map(WorldFinder::names)
                                                .collect(joining(", ")) + "."));
    }

    /** Returns the listed world with this id or title. An empty name means the first. */
    public static Optional<FoundWorld> listed(GameEntry game, String name) {
        return game.world(name)
                .or(() -> game.worlds().stream()
                        .filter(one -> name.isEmpty() || one.info().title().equalsIgnoreCase(name))
                        .findFirst())
                .or(() -> game.worlds().stream()
                        .filter(one -> one.world() instanceof WorldFile file
                                && WorldFiles.stem(String.valueOf(file.path().getFileName()), game.info())
                                        .filter(name::equalsIgnoreCase)
                                        .isPresent())
                        .findFirst());
    }

    /** Returns whether a name refers to a whole pack or file, and not to one of its levels. */
    public static boolean namesWholePack(GameEntry game, String name) {
        return listed(game, name)
                .map(level -> level.pack()
                        .filter(pack -> pack.id().equalsIgnoreCase(name))
                        .isPresent())
                .orElse(!LEVEL_IN_FILE.matcher(name).matches());
    }

    /** Returns a listed world. */
    public static WorldText of(GameEntry game, FoundWorld world, long seed, Map<String, String> options)
            throws Failure {
        Options values = validated(world.options(), options);
        if (world.world() instanceof WorldFile file) {
            WorldText read = read(game, file.path(), 1, seed);
            return read.id().isEmpty()
                    ? read.withId(world.info().id(), Optional.empty())
                            .withTitle(world.info().title())
                    : read;
        }
        return text(world, "world " + world.info().id(), seed, values)
                .withId(world.info().id(), nextListed(game, world));
    }

    /** Returns the world in the text of a file that has no path, or its first level. */
    public static WorldText uploaded(GameEntry game, String fileName, String text, long seed) throws Failure {
        return inFile(game, new WorldFileText(fileName, fileName, "", text), 1, seed);
    }

    /** Lets a game reject a file by its name and size, before it is read. */
    public static void checkFile(GameEntry game, String fileName, long bytes) throws Failure {
        if (game.found().game() instanceof FileChecker checker) {
            try {
                Guard.call(checker, "checkFile()", InvalidWorldException.class, () -> {
                    checker.checkFile(fileName, bytes);
                    return true;
                });
            } catch (InvalidWorldException e) {
                throw WorldText.failure(fileName, e);
            }
        }
    }

    /** Returns the level after the one with this {@link WorldText#id}, if that can still be found. */
    public static Optional<WorldText.NextLevel> nextAfter(GameEntry game, String id) {
        try {
            return LEVEL_IN_FILE.matcher(id).matches()
                    ? named(game, id, 0, Map.of()).next()
                    : game.world(id).flatMap(world -> nextListed(game, world));
        } catch (Failure fileHasGone) {
            return Optional.empty();
        }
    }

    /** A file's text. Its {@code path} is empty for an upload. */
    private record WorldFileText(String source, String name, String path, String text) {
        String levelId(int number) {
            return path.isEmpty() ? "" : path + "#" + number;
        }
    }

    private static Optional<WorldText.NextLevel> nextListed(GameEntry game, FoundWorld world) {
        return game.levelAfter(world)
                .map(next -> new WorldText.NextLevel(next.info().id(), (same, seed) -> of(same, next, seed, Map.of())));
    }

    private static WorldText read(GameEntry game, Path file, int level, long seed) throws Failure {
        if (Files.isDirectory(file)) {
            throw new Failure(file + " is a folder. Name a world file in it.");
        }
        if (!Files.exists(file)) {
            throw new Failure("The file " + file + " was not found. Check its name and its folder.");
        }
        try {
            String name = String.valueOf(file.getFileName());
            checkFile(game, name, Files.size(file));
            return inFile(
                    game,
                    new WorldFileText(
                            file.toString(), name, file.toAbsolutePath().toString(), TextFiles.read(file)),
                    level,
                    seed);
        } catch (IOException e) {
            throw new Failure(file + ": " + Failure.reason(e));
        }
    }

    private static WorldText inFile(GameEntry entry, WorldFileText file, int number, long seed) throws Failure {
        Game<?> game = entry.found().game();
        try {
            List<FoundWorld> levels = entry.found()
                    .levelsIn(WorldInfo.of(entry.info().id(), "file", file.name, ""), file.text, file.source);
            int count = Math.max(1, levels.size());
            if (number < 1 || number > count) {
                throw new Failure(file.source + " has no level " + number + ". It has " + count + ".");
            }
            if (!levels.isEmpty()) {
                return level(file, levels, number, seed);
            }
            Conversion conversion = Guard.call(
                    game, "convert()", InvalidWorldException.class, () -> game.convert(file.name, file.text));
            return new WorldText(
                    "",
                    file.name,
                    "",
                    file.source,
                    conversion.text(),
                    conversion.findings(),
                    conversion.text().lines().count() != file.text.lines().count(),
                    Map.of(),
                    Optional.empty());
        } catch (InvalidWorldException e) {
            throw WorldText.failure(file.source, e);
        }
    }

    private static WorldText level(WorldFileText file, List<FoundWorld> levels, int number, long seed) throws Failure {
        FoundWorld level = levels.get(number - 1);
        WorldText.NextLevel next = new WorldText.NextLevel(
                file.levelId(number + 1), (game, fresh) -> level(file, levels, number + 1, fresh));
        return text(level, file.source + ", level " + number, seed, validated(level.options(), Map.of()))
                .withId(file.levelId(number), Optional.of(next).filter(any -> number < levels.size()));
    }

    private static WorldText text(FoundWorld world, String source, long seed, Options options) throws Failure {
        try {
            return new WorldText(
                    "",
                    world.info().title(),
                    world.info().blurb(),
                    source,
                    world.text(seed, options),
                    List.of(),
                    false,
                    options.asMap(),
                    Optional.empty());
        } catch (IOException e) {
            throw new Failure("The " + source + " in " + world.source() + " can't be read. " + Failure.reason(e));
        }
    }

    private static String names(WorldGroup group) {
        List<WorldGroup.Level> levels = group.levels();
        return group.isPack()
                ? levels.get(0).info().id() + " to "
                        + levels.get(levels.size() - 1).info().id()
                : group.info().id();
    }

    private static Options validated(List<Option> declared, Map<String, String> typed) throws Failure {
        try {
            return Options.of(declared, typed);
        } catch (IllegalArgumentException e) {
            throw Failure.wrongUsage(String.valueOf(e.getMessage()));
        }
    }

    private static Path path(String name) throws Failure {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new Failure(Suggestions.quote(name) + " is neither a world nor the name of a file.");
        }
    }
}
