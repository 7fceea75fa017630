package dev.parlour.launcher.plugins.install;

import com.google.common.base.Throwables;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.launcher.plugins.InstalledPlugins;
import dev.parlour.launcher.plugins.WorldFiles;
import dev.parlour.launcher.plugins.WorldTitles;
import dev.parlour.launcher.plugins.loading.Watchdog;
import dev.parlour.launcher.system.AtomicFiles;
import dev.parlour.launcher.system.DeviceNames;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.worlds.WorldFinder;
import dev.parlour.launcher.worlds.WorldText;
import dev.parlour.launcher.worlds.WorldWarnings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Adds and removes the files in {@code worlds/GAME/}. A new file never replaces another world or takes its id. */
final class WorldInstaller {
    private static final Logger log = LoggerFactory.getLogger(WorldInstaller.class);

    /** Leaves room for a number in a file's name and in its id. */
    private static final int LONGEST_STEM = 48;

    private static final Duration START_TIMEOUT = Duration.ofSeconds(60);

    private final Folders folders;
    private final InstalledPlugins installed;
    private final Watchdog watchdog;

    WorldInstaller(Folders folders, InstalledPlugins installed, Watchdog watchdog) {
        this.folders = folders;
        this.installed = installed;
        this.watchdog = watchdog;
    }

    String install(String name, String text, byte[] content, String gameName) throws Failure, IOException {
        if (text.isBlank()) {
            throw new Failure(name + " is empty. Nothing was installed.");
        }
        Map<GameEntry, WorldText> starting = new LinkedHashMap<>();
        List<String> refusals = new ArrayList<>();
        for (GameEntry game : candidates(name, gameName)) {
            try {
                starting.put(game, startWithTimeout(game, name, text));
            } catch (Failure | GameFault refusal) {
                refusals.add(game.info().title() + ": " + refusal.getMessage());
            }
        }
        if (starting.isEmpty()) {
            throw new Failure(
                    "No game can start " + name + ", so it was not installed.\n" + String.join("\n", refusals));
        }
        if (starting.size() > 1) {
            throw new Failure("Several games can start " + name
                    + ". In the page, drop it on its game. In a terminal, add one of these: "
                    + starting.keySet().stream()
                            .map(game -> "--game " + game.info().id())
                            .collect(Collectors.joining(", ")));
        }
        GameEntry game = starting.keySet().iterator().next();
        WorldText world = starting.values().iterator().next();
        // A pack's levels are checked one at a time, as they are played.
        List<String> findings = world.next().isPresent() ? List.of() : WorldWarnings.of(game, world);
        // The outcome comes first, because a menu has room for only a few lines.
        return place(game, name, content)
                + (findings.isEmpty() ? "" : "\nIt can be played, but note:\n" + String.join("\n", findings));
    }

    /** Lets the games reject a file by its name and size, before it is read. */
    void checkFile(String name, long bytes, String gameName) throws Failure {
        for (GameEntry game : games(gameName)) {
            try {
                WorldFinder.checkFile(game, name, bytes);
            } catch (GameFault fault) {
                // One faulty game must not keep another's worlds from being installed.
                log.warn("{} could not check {}", game.info().id(), name, fault);
            }
        }
    }

    private List<GameEntry> games(String gameName) throws Failure {
        Catalog catalog = installed.get();
        return gameName.isEmpty()
                ? catalog.games()
                : List.of(catalog.gameCalled(gameName)
                        .orElseThrow(() -> new Failure("There is no game " + Suggestions.quote(gameName) + ".")));
    }

    private List<GameEntry> candidates(String name, String gameName) throws Failure {
        List<GameEntry> games = games(gameName);
        List<GameEntry> claiming = games.stream()
                .filter(game -> WorldFiles.stem(name, game.info()).isPresent())
                .toList();
        if (claiming.isEmpty()) {
            throw new Failure(name + " is neither a jar nor a world file. A world file's name ends in one of these: "
                    + games.stream()
                            .flatMap(game -> game.info().extensions().stream())
                            .distinct()
                            .map(extension -> "." + extension)
                            .collect(Collectors.joining(", ")));
        }
        return claiming;
    }

    private WorldText startWithTimeout(GameEntry game, String name, String text) throws Failure {
        try {
            return watchdog.call(
                    game.found().game().getClass().getClassLoader(), START_TIMEOUT, () -> start(game, name, text));
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            Throwables.throwIfInstanceOf(cause, Failure.class);
            Throwables.throwIfUnchecked(cause);
            throw new IllegalStateException(cause);
        } catch (TimeoutException e) {
            throw new Failure(name + " did not start within " + START_TIMEOUT.toSeconds()
                    + " seconds. To try it with no time limit, run: parlour play "
                    + game.info().id() + " FILE");
        }
    }

    /** Starts the world, or each level of a pack, and returns the first. */
    private static WorldText start(GameEntry game, String name, String text) throws Failure {
        // Every menu will read the title with no timeout, so a file that hangs there must be rejected too.
        WorldTitles.inText(game, text);
        WorldText first = WorldFinder.uploaded(game, name, text, 0);
        WorldText world = first;
        try {
            new GameSetup(game, world.text(), 0).start();
            while (world.next().isPresent()) {
                world = world.next().get().source().open(game, 0);
                new GameSetup(game, world.text(), 0).start();
            }
        } catch (InvalidWorldException e) {
            throw world.failure(e);
        }
        return first;
    }

    private String place(GameEntry game, String name, byte[] content) throws IOException {
        for (Path file : filesOf(game).keySet()) {
            if (Files.size(file) == content.length && Arrays.equals(Files.readAllBytes(file), content)) {
                return "It is already installed: " + describe(game, file);
            }
        }
        String given = WorldFiles.stem(name, game.info()).orElseThrow();
        // An uploaded file's name can be any text, so it must not be able to escape from the folder.
        String safe = given.replaceAll("[^\\p{L}\\p{M}\\p{N} _'(),.-]", "-").replaceFirst("^[. -]+", "");
        String stem =
                safe.isEmpty() ? "world" : DeviceNames.escape(safe.replaceFirst("(.{" + LONGEST_STEM + "}).+", "$1"));
        String extension = name.substring(given.length());
        Path folder = folders.worlds(game.info().id());
        String free = stem;
        for (int number = 2;
                game.world(WorldFiles.idOf(free)).isPresent() || Files.exists(folder.resolve(free + extension));
                number++) {
            free = stem + "-" + number;
        }
        Path file = folder.resolve(free + extension);
        AtomicFiles.replace(file, content);
        return (free.equals(stem)
                        ? ""
                        : "Another world has that name, so this one is installed as " + file.getFileName() + ".\n")
                + "Added " + describe(installed.get().game(game.info().id()).orElse(game), file);
    }

    private String describe(GameEntry game, Path file) {
        WorldInfo world = filesOf(game).get(file);
        return world == null
                ? file.toString()
                : world.title() + ", for " + game.info().title() + ": parlour play "
                        + game.info().id() + " " + world.id();
    }

    /** Returns the player's files for a game, each with its world or pack. */
    private Map<Path, WorldInfo> filesOf(GameEntry game) {
        Map<Path, WorldInfo> files = new LinkedHashMap<>();
        for (FoundWorld world : game.worlds()) {
            Path source = Path.of(world.source());
            if (source.startsWith(WorldFiles.root(folders))) {
                files.putIfAbsent(source, world.pack().orElse(world.info()));
            }
        }
        return files;
    }

    /** Returns the files whose id, title or file name matches, each with its name in the form GAME/WORLD. */
    private Map<Path, String> matching(Predicate<String> isWanted) {
        Map<Path, String> found = new LinkedHashMap<>();
        for (GameEntry game : installed.get().games()) {
            filesOf(game).forEach((file, world) -> {
                String full = game.info().id() + "/" + world.id();
                if (Stream.of(
                                full,
                                full.replace('/', ' '),
                                world.id(),
                                world.title(),
                                String.valueOf(file.getFileName()))
                        .anyMatch(isWanted)) {
                    found.put(file, full);
                }
            });
        }
        return found;
    }

    Map<Path, String> named(String name) {
        return matching(name::equalsIgnoreCase);
    }

    Stream<String> names() {
        return matching(any -> true).values().stream();
    }

    String uninstall(Path file) throws IOException {
        return "Moved " + file.getFileName() + " to " + RemovedFiles.move(file, folders) + ".";
    }
}
