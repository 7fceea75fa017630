package dev.parlour.launcher.session;

import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.google.common.base.Ticker;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.util.Modules;
import com.google.inject.util.Providers;
import dev.parlour.core.Choice;
import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import dev.parlour.launcher.menu.MenuModule;
import dev.parlour.launcher.plugins.install.Installer;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.worlds.FixedWorlds;
import dev.parlour.launcher.worlds.WorldFinder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.mockito.Mockito;

/** The launcher's own bindings around one mock game, with a clock that a test moves and seeds that count from 101. */
public final class MockLauncher implements AutoCloseable {
    public final Game<State> game = mock();
    public final State state = mock();
    public final Command<State> move = mock();
    public final Injector injector;
    public volatile Status status = Status.PLAYING;

    private final List<Command<State>> commands = new ArrayList<>(List.of(move));
    private final AtomicLong nanos = new AtomicLong();
    private final AtomicLong seeds = new AtomicLong(100);
    private volatile Runnable onMove = () -> {};

    public MockLauncher(Path home) throws InvalidWorldException {
        when(game.info()).thenReturn(GameInfo.of("mock", "Mock", "A game."));
        when(game.start(anyString(), anyLong())).then(call -> {
            status = Status.PLAYING;
            return state;
        });
        when(state.status()).then(call -> status);
        when(state.choices()).thenReturn(List.of(Choice.of("Move", "move")));
        when(state.view()).thenReturn(View.of(Text.of("A table.")));
        when(move.stateType()).thenReturn(State.class);
        when(move.usage()).thenReturn(Usage.of("move", "Make a move"));
        when(move.run(any(), any())).then(call -> {
            onMove.run();
            return Reply.changed();
        });
        Ticker ticker = mock();
        when(ticker.read()).then(call -> nanos.get());
        injector = Guice.createInjector(Modules.override(new SessionModule(), new MenuModule())
                .with(binder -> {
                    binder.bind(Ticker.class).toInstance(ticker);
                    binder.bind(SeedSource.class).toInstance(seeds::incrementAndGet);
                    binder.bind(FixedWorlds.class).toInstance(mock());
                    binder.bind(Folders.class).toInstance(new Folders(home, home, home));
                    binder.bind(Installer.class).toProvider(Providers.of(Mockito.mock(Installer.class)));
                    binder.bind(Catalog.class).toProvider((com.google.inject.Provider<Catalog>) this::catalog);
                }));
    }

    public Player play() throws Failure {
        return new Player(
                injector.getInstance(GameSessions.class),
                new PlayRequest.NewGame("mock", WorldFinder::first, OptionalLong.empty()));
    }

    /** Adds a command that is always accepted. */
    public void addCommand(String name) {
        Command<State> command = mock();
        when(command.stateType()).thenReturn(State.class);
        when(command.usage()).thenReturn(Usage.of(name, ""));
        when(command.run(any(), any())).thenReturn(Reply.changed());
        commands.add(command);
    }

    public void onMove(Runnable effect) {
        onMove = effect;
    }

    public void withClock(Duration period) {
        when(state.view()).thenReturn(View.of(Text.of("A table.")).withClock("move", period));
    }

    public void pass(long millis) {
        nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    public void verifyMoves(int count) {
        verify(move, times(count)).run(any(), any());
    }

    private Catalog catalog() {
        return Catalog.of(
                List.of(FoundGame.of(game, "mock.jar")),
                commands.stream()
                        .map(command -> FoundCommand.of(command, "mock.jar"))
                        .toList(),
                List.of(),
                List.of());
    }

    @Override
    public void close() {
        injector.getInstance(Saves.class).close();
    }
}
