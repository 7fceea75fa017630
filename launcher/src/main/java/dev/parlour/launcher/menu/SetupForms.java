package dev.parlour.launcher.menu;

import com.google.common.base.Ticker;
import com.google.common.reflect.TypeToken;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.State;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.search.ComputerPlayers;
import dev.parlour.launcher.menu.SetupForm.Field;
import dev.parlour.launcher.plugins.PluginLease;
import dev.parlour.launcher.plugins.PluginLeases;
import dev.parlour.launcher.saves.PlayIdentity;
import dev.parlour.launcher.session.GameThread;
import dev.parlour.launcher.session.PlayOpener;
import dev.parlour.launcher.session.PlayRequest;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.worlds.WorldFinder;
import dev.parlour.launcher.worlds.WorldSource;
import jakarta.inject.Inject;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens, changes and accepts the form of a world, for every menu. Thread-safe. */
public final class SetupForms {
    private static final Logger log = LoggerFactory.getLogger(SetupForms.class);
    private static final int START_TIMEOUT_SECONDS = 5;

    private final PlayOpener opener;
    private final PluginLeases leases;
    private final SetupMemory memory;
    private final Ticker ticker;

    @Inject
    SetupForms(PlayOpener opener, PluginLeases leases, SetupMemory memory, Ticker ticker) {
        this.opener = opener;
        this.leases = leases;
        this.memory = memory;
        this.ticker = ticker;
    }

    /**
     * Returns a world's form. A field has its typed value, else the remembered one if that is still allowed, else its
     * default.
     *
     * @param name as {@link WorldFinder#named} takes it
     * @param typed values by their fields' keys
     * @throws Failure if a typed value is not allowed; it gives those that are
     */
    public SetupForm open(String gameId, String name, Map<String, String> typed) throws Failure {
        GameEntry game = opener.game(gameId);
        Optional<FoundWorld> listed = WorldFinder.listed(game, name);
        String world = listed.map(found -> found.info().id()).orElse(name);
        String worldTitle = listed.map(found -> found.info().title()).orElse(name);
        Map<String, String> remembered = memory.recall(gameId, world);
        List<Field> options = new ArrayList<>();
        for (Option option : listed.map(FoundWorld::options).orElse(List.of())) {
            options.add(field(option.name(), option, typed, remembered));
        }
        List<Field> seats = new ArrayList<>();
        for (Option seat : seats(game, world, SetupForm.values(options))) {
            seats.add(field("@" + seat.name(), seat, typed, remembered));
        }
        String title = PlayIdentity.title(game.info().title(), worldTitle);
        return new SetupForm(gameId, world, title, List.copyOf(options), List.copyOf(seats));
    }

    /** Returns the form with one value changed. Its seats may change too, since they can depend on the options. */
    public SetupForm change(SetupForm form, Field field, String value) throws Failure {
        Map<String, String> values = SetupForm.values(form.fields());
        values.put(field.key(), value);
        return open(form.gameId(), form.world(), values);
    }

    /** Remembers a form's values, and returns the play that it describes. */
    public PlayRequest accept(SetupForm form, OptionalLong seed) {
        memory.remember(form);
        return new PlayRequest.NewGame(
                form.gameId(),
                WorldSource.named(form.world(), SetupForm.values(form.options())),
                seed,
                form.seats().stream().map(Field::value).toList());
    }

    private static Field field(String key, Option option, Map<String, String> typed, Map<String, String> remembered)
            throws Failure {
        String value = typed.getOrDefault(key, remembered.getOrDefault(key, option.defaultValue()));
        try {
            return new Field(
                    key,
                    option,
                    Options.of(List.of(option), Map.of(option.name(), value)).text(option.name()));
        } catch (IllegalArgumentException notAllowed) {
            Field byDefault = new Field(key, option, option.defaultValue());
            if (typed.containsKey(key)) {
                throw new Failure(option.label() + " can't be " + Suggestions.quote(value) + ". It takes "
                        + byDefault.allowed() + ".");
            }
            return byDefault;
        }
    }

    /**
     * Returns an option for each seat. If the world fails to start or times out, there are none. Starting the play then
     * reports the cause, or can be cancelled.
     */
    private List<Option> seats(GameEntry game, String world, Map<String, String> options) {
        if (!declaresSeats(game.found().game())) {
            return List.of();
        }
        GameThread thread = new GameThread(ticker);
        try {
            return thread.submit(() -> startForSeats(game, world, options))
                    .get(START_TIMEOUT_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            log.warn("The seats of {} are unknown", game.info(), e);
            return List.of();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return List.of();
        } finally {
            thread.interrupt();
            thread.shutDown();
        }
    }

    private List<Option> startForSeats(GameEntry game, String world, Map<String, String> options)
            throws Failure, InvalidWorldException {
        PluginLease lease = leases.hold(game);
        try {
            State state = new GameSetup(
                            game, WorldFinder.named(game, world, 1, options).text(), 1)
                    .start();
            ComputerPlayers players = new ComputerPlayers(game, (TurnBased) state);
            List<String> defaults = players.seat(List.of());
            return IntStream.range(0, defaults.size())
                    .mapToObj(seat -> Option.choice(
                            "seat-" + (seat + 1), players.seatNames().get(seat), players.names(), defaults.get(seat)))
                    .toList();
        } finally {
            lease.close();
        }
    }

    private static boolean declaresSeats(Game<?> game) {
        try {
            Method start = game.getClass().getMethod("start", String.class, long.class);
            return TypeToken.of(game.getClass()).method(start).getReturnType().isSubtypeOf(TurnBased.class);
        } catch (NoSuchMethodException | LinkageError | TypeNotPresentException e) {
            log.warn("The state of {} has no known type", game.getClass().getName(), e);
            return false;
        }
    }
}
