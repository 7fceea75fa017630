package dev.parlour.launcher.plugins;

import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.World;
import dev.parlour.core.play.internal.Catalog;
import dev.parlour.core.play.internal.FoundCommand;
import dev.parlour.core.play.internal.FoundGame;
import dev.parlour.core.play.internal.FoundWorld;
import dev.parlour.core.play.internal.GameFault;
import dev.parlour.core.play.internal.Guard;
import dev.parlour.core.play.internal.Problem;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads every jar in some places, each with a class loader of its own. */
final class Plugins {
    private static final Logger log = LoggerFactory.getLogger(Plugins.class);

    private final ClassLoader api = new ApiLoader();
    private final List<FoundGame> games = new ArrayList<>();
    private final List<FoundCommand> commands = new ArrayList<>();
    private final List<FoundWorld> worlds = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    Plugins(List<Path> places) {
        places.stream().distinct().flatMap(place -> jars(place).stream()).forEachOrdered(this::load);
    }

    Catalog catalog() {
        return Catalog.of(games, commands, worlds, problems);
    }

    private List<Path> jars(Path place) {
        if (Files.isRegularFile(place) || Files.isDirectory(place.resolve("META-INF/services"))) {
            return List.of(place);
        }
        try (Stream<Path> files = Files.list(place)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            log.debug("No plugins in {}", place, e);
            return List.of();
        }
    }

    private void load(Path jar) {
        String source = jar.toString();
        try {
            ClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, api);
            for (Game<?> game : ServiceLoader.load(Game.class, loader)) {
                games.add(FoundGame.of(game, source));
            }
            for (Command<?> command : ServiceLoader.load(Command.class, loader)) {
                commands.add(FoundCommand.of(command, source));
            }
            for (World world : ServiceLoader.load(World.class, loader)) {
                worlds.add(FoundWorld.of(world, source));
            }
        } catch (IOException | GameFault | ServiceConfigurationError | LinkageError e) {
            log.warn("Could not load {}", jar, e);
            problems.add(new Problem(source, "Loading it threw " + Guard.describe(e) + ".", "Rebuild or remove it."));
        }
    }
}
