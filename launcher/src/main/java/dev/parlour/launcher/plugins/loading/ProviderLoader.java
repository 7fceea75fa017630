package dev.parlour.launcher.plugins.loading;

import dev.parlour.core.Bot;
import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.World;
import dev.parlour.core.internal.catalog.FoundBot;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.launcher.plugins.diagnostics.LoadErrors;
import dev.parlour.launcher.plugins.jar.PluginClassLoader;
import dev.parlour.launcher.plugins.jar.PluginJar;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads the providers of one jar with {@link ServiceLoader}. A provider that fails does not affect the others. */
final class ProviderLoader {
    private static final Logger log = LoggerFactory.getLogger(ProviderLoader.class);

    private static final Duration TIME_LIMIT = Duration.ofSeconds(5);
    private static final Duration TIME_LIMIT_AFTER_A_HANG = Duration.ofMillis(500);

    private final PluginJar jar;
    private final PluginClassLoader loader;
    private final Watchdog watchdog;
    private final LoadErrors errors;
    private final Set<Problem> problems = new LinkedHashSet<>();
    private int hangs;

    ProviderLoader(PluginJar jar, PluginClassLoader loader, Watchdog watchdog, LoadErrors errors) {
        this.jar = jar;
        this.loader = loader;
        this.watchdog = watchdog;
        this.errors = errors;
    }

    Plugin load() {
        try {
            return loadProviders();
        } catch (RuntimeException | Error e) {
            // Reporting a failure can fail too, because the exception's getMessage is the jar's code.
            Problem problem = jar.problem("Loading it threw " + e.getClass().getName() + ".", "Rebuild or remove it.");
            return new Plugin(jar, Optional.of(loader), List.of(), List.of(), List.of(), List.of(), List.of(problem));
        }
    }

    private Plugin loadProviders() {
        String source = jar.source();
        List<FoundGame> games = find(Game.class, game -> FoundGame.of(game, source));
        List<FoundCommand> commands = find(Command.class, command -> FoundCommand.of(command, source));
        List<FoundWorld> worlds = find(World.class, world -> FoundWorld.allOf(world, source)).stream()
                .flatMap(List::stream)
                .toList();
        List<FoundBot> bots = find(Bot.class, bot -> FoundBot.of(bot, source));
        if (!jar.declares(Game.class)) {
            commands.removeIf(command -> isBundled(command.stateType(), "commands"));
            bots.removeIf(bot -> isBundled(bot.stateType(), "bots"));
        }
        if (problems.isEmpty() && games.isEmpty() && commands.isEmpty() && worlds.isEmpty() && bots.isEmpty()) {
            problems.add(jar.problem(
                    "Its services files name no class of its own.",
                    "List its games, commands, worlds and bots there, one class per line."));
        }
        return new Plugin(jar, Optional.of(loader), games, commands, worlds, bots, List.copyOf(problems));
    }

    /** Detects a jar that bundles its game's classes. The game never creates a state of the bundled class. */
    private boolean isBundled(Class<?> stateType, String users) {
        boolean bundled = loader.equals(stateType.getClassLoader());
        if (bundled) {
            problems.add(errors.ofBundledState(users, stateType.getName()));
        }
        return bundled;
    }

    private <S, F> List<F> find(Class<S> spi, Function<S, F> describe) {
        List<F> found = new ArrayList<>();
        if (!jar.declares(spi)) {
            return found;
        }
        Iterator<ServiceLoader.Provider<S>> providers =
                ServiceLoader.load(spi, loader).stream().iterator();
        // Stop after a second timeout, since the remaining providers may all be blocked by the same thing.
        while (hangs < 2) {
            try {
                if (!providers.hasNext()) {
                    break;
                }
                ServiceLoader.Provider<S> provider = providers.next();
                // A shaded add-on may list its game's providers along with its own.
                if (loader.extendedGames()
                        .noneMatch(game -> game.equals(provider.type().getClassLoader()))) {
                    create(provider, describe).ifPresent(found::add);
                }
            } catch (ServiceConfigurationError | LinkageError | SecurityException e) {
                // The iterator has skipped the invalid line, and continues with the next one.
                log.warn("Could not load a {} of {}", spi.getSimpleName(), jar.source(), e);
                problems.addAll(errors.ofServicesFile(spi, loader, e));
            }
        }
        return found;
    }

    private <S, F> Optional<F> create(ServiceLoader.Provider<S> provider, Function<S, F> describe) {
        Class<?> type = provider.type();
        if (!Modifier.isPublic(type.getModifiers()) || Modifier.isAbstract(type.getModifiers())) {
            problems.add(errors.ofNotInstantiable(type.getName()));
            return Optional.empty();
        }
        Duration allowed = hangs == 0 ? TIME_LIMIT : TIME_LIMIT_AFTER_A_HANG;
        try {
            return Optional.of(watchdog.call(loader, allowed, () -> describe.apply(provider.get())));
        } catch (ExecutionException e) {
            log.warn("Could not create {} of {}", type.getName(), jar.source(), e.getCause());
            problems.add(errors.ofCreating(type.getName(), Objects.requireNonNullElse(e.getCause(), e)));
        } catch (TimeoutException e) {
            log.warn("Abandoned {} of {} after {}", type.getName(), jar.source(), allowed);
            problems.add(errors.ofTimeout(type.getName(), allowed, ++hangs > 1));
        }
        return Optional.empty();
    }
}
