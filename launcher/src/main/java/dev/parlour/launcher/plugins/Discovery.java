package dev.parlour.launcher.plugins;

import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.World;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.Problem;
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

/** One pass of {@link ServiceLoader} over one jar. A provider that fails costs only itself. */
final class Discovery {
    private static final Logger log = LoggerFactory.getLogger(Discovery.class);

    /** What is left of the time limit for a jar's other providers, once one has hung. */
    private static final int SHARE_AFTER_A_HANG = 10;

    private final Parcel parcel;
    private final PluginLoader loader;
    private final Watchdog watchdog;
    private final Diagnosis diagnosis;
    private final Set<Problem> problems = new LinkedHashSet<>();
    private int hangs;

    Discovery(Parcel parcel, PluginLoader loader, Watchdog watchdog, Diagnosis diagnosis) {
        this.parcel = parcel;
        this.loader = loader;
        this.watchdog = watchdog;
        this.diagnosis = diagnosis;
    }

    Contents run() {
        String source = parcel.source();
        List<FoundGame> games = find(Game.class, game -> FoundGame.of(game, source));
        List<FoundCommand> commands = find(Command.class, command -> FoundCommand.of(command, source));
        List<FoundWorld> worlds = find(World.class, world -> FoundWorld.of(world, source));
        if (!parcel.declares(Game.class)) {
            commands.removeIf(this::actsOnNoGame);
        }
        if (problems.isEmpty() && games.isEmpty() && commands.isEmpty() && worlds.isEmpty()) {
            problems.add(new Problem(
                    source,
                    "Its services files name no class of its own.",
                    "List its games, commands and worlds there, one class a line."));
        }
        return new Contents(games, commands, worlds, List.copyOf(problems));
    }

    /** Catches a jar that bundles its game's classes: no game will ever make a state of that copy. */
    private boolean actsOnNoGame(FoundCommand command) {
        boolean orphan = loader.equals(command.stateType().getClassLoader());
        if (orphan) {
            problems.add(diagnosis.ofOrphanState(command.stateType().getName()));
        }
        return orphan;
    }

    private <S, F> List<F> find(Class<S> spi, Function<S, F> describe) {
        List<F> found = new ArrayList<>();
        if (!parcel.declares(spi)) {
            return found;
        }
        Iterator<ServiceLoader.Provider<S>> providers =
                ServiceLoader.load(spi, loader).stream().iterator();
        // A second hang ends the search, since the rest may all wait for the same thing.
        while (hangs < 2) {
            try {
                if (!providers.hasNext()) {
                    break;
                }
                ServiceLoader.Provider<S> provider = providers.next();
                // A shaded add-on may list its game's providers along with its own.
                if (loader.lineage()
                        .skip(1)
                        .noneMatch(game -> game.equals(provider.type().getClassLoader()))) {
                    create(provider, describe).ifPresent(found::add);
                }
            } catch (ServiceConfigurationError | LinkageError | SecurityException e) {
                // The iterator has passed the bad line, and goes on with the next.
                log.warn("Could not load a {} of {}", spi.getSimpleName(), parcel.source(), e);
                problems.add(diagnosis.ofListing(spi, e));
            }
        }
        return found;
    }

    private <S, F> Optional<F> create(ServiceLoader.Provider<S> provider, Function<S, F> describe) {
        Class<?> type = provider.type();
        if (!Modifier.isPublic(type.getModifiers()) || Modifier.isAbstract(type.getModifiers())) {
            problems.add(diagnosis.ofUnusable(type.getName()));
            return Optional.empty();
        }
        Duration allowed = hangs == 0 ? watchdog.limit() : watchdog.limit().dividedBy(SHARE_AFTER_A_HANG);
        try {
            return Optional.of(watchdog.call(loader, allowed, () -> describe.apply(provider.get())));
        } catch (ExecutionException e) {
            log.warn("Could not create {} of {}", type.getName(), parcel.source(), e.getCause());
            problems.add(diagnosis.ofCreating(type.getName(), Objects.requireNonNullElse(e.getCause(), e)));
        } catch (TimeoutException e) {
            log.warn("Abandoned {} of {} after {}", type.getName(), parcel.source(), allowed);
            problems.add(diagnosis.ofHang(type.getName(), allowed, ++hangs > 1));
        }
        return Optional.empty();
    }
}
