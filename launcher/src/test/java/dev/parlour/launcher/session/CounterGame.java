package dev.parlour.launcher.session;

import com.google.common.base.Ticker;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.util.Modules;
import dev.parlour.core.Choice;
import dev.parlour.core.Command;
import dev.parlour.core.Ending;
import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Score;
import dev.parlour.core.Snapshots;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.World;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import dev.parlour.launcher.records.Records;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.worlds.WorldSource;
import dev.parlour.launcher.worlds.WorldText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;

/** A launcher with one game, which counts to 100 and whose rules a test can change between plays. */
final class CounterGame implements Game<CounterGame.Count>, Snapshots<CounterGame.Count>, AutoCloseable {
    static final String WORLD = "a world\\n with\nawkward\r\ttext: é 猫 \uD83D\uDC2D \uD800";

    final List<String> commandNames = new ArrayList<>(List.of("up", "tick", "bonus"));
    final Saves saves;
    final Records records;
    String title = "Counter";
    String startedWorld = "";
    boolean isInstalled = true;
    boolean offersSnapshots;
    int rulesVersion = 1;
    List<String> intro = List.of();
    int step = 1;
    int ceiling = Integer.MAX_VALUE;
    int commandsRun;
    volatile long seconds;
    boolean usesSeed = true;
    final List<World> worlds = new ArrayList<>();
    final List<Finding> findings = new ArrayList<>();

    final GameSessions sessions;

    /** Draws a count. */
    IntFunction<Panel> panel = value -> Text.of("" + value);

    final class Count implements HasEnding {
        int value;
        long seed;

        @Override
        public Status status() {
            return value >= 100 ? Status.WON : value < 0 ? Status.LOST : Status.PLAYING;
        }

        @Override
        public Ending ending() {
            return Ending.of("Counted.").withScore(Score.lowerIsBetter("Over", value - 100L));
        }

        @Override
        public List<String> intro() {
            return intro;
        }

        @Override
        public List<Choice> choices() {
            return List.of();
        }

        @Override
        public View view() {
            return View.of(panel.apply(value)).withClock("tick", Duration.ofSeconds(1));
        }
    }

    CounterGame(Path home) {
        Injector injector =
                Guice.createInjector(Modules.override(new SessionModule()).with(binder -> {
                    binder.bind(Clock.class)
                            .toInstance(Clock.fixed(Instant.parse("2030-01-01T00:00:00Z"), ZoneOffset.UTC));
                    binder.bind(Ticker.class).toInstance(new Ticker() {
                        @Override
                        public long read() {
                            return TimeUnit.SECONDS.toNanos(seconds);
                        }
                    });
                    binder.bind(SeedSource.class).toInstance(new AtomicLong(100)::incrementAndGet);
                    binder.bind(Folders.class).toInstance(new Folders(home, home, home));
                    binder.bind(Catalog.class).toProvider((com.google.inject.Provider<Catalog>) this::catalog);
                }));
        sessions = injector.getInstance(GameSessions.class);
        records = injector.getInstance(Records.class);
        saves = injector.getInstance(Saves.class);
    }

    /** Starts a play and leaves it open, as a launcher that is killed does. */
    Player start(String... lines) throws Failure {
        Player player = new Player(
                sessions,
                new PlayRequest.NewGame(
                        "counter", (game, seed) -> WorldText.plain("One", "one", WORLD), OptionalLong.of(5)));
        List.of(lines).forEach(player::send);
        return player;
    }

    Player startWorld(String id) throws Failure {
        return new Player(sessions, new PlayRequest.NewGame("counter", WorldSource.named(id), OptionalLong.of(5)));
    }

    Player resume(String name) throws Failure {
        return new Player(sessions, new PlayRequest.Resume(saves.find(name)));
    }

    static int shown(Player player) {
        return Integer.parseInt(player.frame().view());
    }

    private Catalog catalog() {
        return Catalog.of(
                isInstalled ? List.of(FoundGame.of(this, "counter.jar")) : List.of(),
                commandNames.stream()
                        .map(name -> FoundCommand.of(new Up(name), "counter.jar"))
                        .toList(),
                worlds.stream()
                        .map(world -> FoundWorld.of(world, "counter.jar"))
                        .toList(),
                List.of());
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("counter", title, "").withRulesVersion(rulesVersion);
    }

    @Override
    public Count start(String worldText, long seed) {
        startedWorld = worldText;
        Count count = new Count();
        count.seed = usesSeed ? seed : 0;
        return count;
    }

    @Override
    public List<Finding> check(String worldText) {
        return findings;
    }

    @Override
    public Optional<Snapshots<Count>> snapshots() {
        return offersSnapshots ? Optional.of(this) : Optional.empty();
    }

    @Override
    public void write(Count count, Writer out) throws IOException {
        out.write(count.value + "\n");
    }

    @Override
    public Count read(Reader in, String worldText, long seed) throws IOException {
        Count count = new Count();
        count.value = Integer.parseInt(new BufferedReader(in).readLine());
        return count;
    }

    private final class Up implements Command<Count> {
        private final String name;

        Up(String name) {
            this.name = name;
        }

        @Override
        public Class<Count> stateType() {
            return Count.class;
        }

        @Override
        public Usage usage() {
            return Usage.of(name, "");
        }

        @Override
        public Reply run(Count count, Input input) {
            if (count.value >= ceiling) {
                return Reply.refused("Too high.");
            }
            commandsRun++;
            count.value += step * input.integer(0).orElse(1);
            return input.name().equals("bonus") ? Reply.changed("A bonus!") : Reply.changed();
        }
    }

    @Override
    public void close() {
        saves.close();
    }
}
