package dev.parlour.launcher.session;

import com.google.common.base.Splitter;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.util.Modules;
import dev.parlour.core.AbstractCommand;
import dev.parlour.core.Command;
import dev.parlour.core.Configurable;
import dev.parlour.core.Dice;
import dev.parlour.core.Ending;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.HiddenInformation;
import dev.parlour.core.Input;
import dev.parlour.core.Option;
import dev.parlour.core.Options;
import dev.parlour.core.PackReader;
import dev.parlour.core.Reply;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.Usage;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.WorldPack;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.View;
import dev.parlour.launcher.saves.Saves;
import dev.parlour.launcher.system.Failure;
import dev.parlour.launcher.system.Folders;
import dev.parlour.launcher.worlds.WorldSource;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A launcher with one game of turns. Each of three players holds a secret number from the seed, and the first to say
 * {@code win} wins, which no computer does. Its worlds are a pack of two levels, and one with options.
 */
public final class GuessingGame implements Game<GuessingGame.Round>, PackReader, AutoCloseable {
    public final Injector injector;
    volatile Runnable onCopy = () -> {};
    volatile String startedWorld = "";
    boolean hidesInformation = true;
    boolean showsFacts;

    class Round implements TurnBased {
        final long[] secrets = new long[3];
        int moves;
        int winner = -1;

        @Override
        public List<String> players() {
            return List.of("Ann", "Bob", "Cy");
        }

        @Override
        public int toMove() {
            return moves % 3;
        }

        @Override
        public List<String> moves() {
            return List.of("say a", "say b");
        }

        @Override
        public Round copy() {
            onCopy.run();
            Round copy = newRound();
            System.arraycopy(secrets, 0, copy.secrets, 0, 3);
            copy.moves = moves;
            return copy;
        }

        @Override
        public Status status() {
            return winner >= 0 || moves >= 9 ? Status.WON : Status.PLAYING;
        }

        @Override
        public Ending ending() {
            return winner < 0
                    ? Ending.draw("Nobody dared.")
                    : Ending.of("Somebody dared.")
                            .withWinners(winner)
                            .withScore(Score.lowerIsBetter("Moves", moves).forPlayer(winner));
        }

        @Override
        public View view() {
            return View.of(Text.of(moves + " moves"));
        }
    }

    final class SecretRound extends Round implements HiddenInformation {
        @Override
        public View viewFor(int player) {
            return View.of(
                    showsFacts
                            ? Facts.of("Hand", List.of(Fact.of("Secret", secrets[player])))
                            : Text.of(moves + " moves, secret " + secrets[player]));
        }

        @Override
        public View view() {
            return viewFor(toMove());
        }

        @Override
        public TurnBased guess(int player, Dice dice) {
            return copy();
        }
    }

    public GuessingGame(Path home) {
        injector = Guice.createInjector(Modules.override(new SessionModule()).with(binder -> {
            binder.bind(SeedSource.class).toInstance(() -> 700);
            binder.bind(Folders.class).toInstance(new Folders(home, home, home));
            binder.bind(Catalog.class).toProvider((com.google.inject.Provider<Catalog>) this::catalog);
        }));
    }

    Player play(String world, Map<String, String> options, String players) throws Failure {
        return new Player(
                injector.getInstance(GameSessions.class),
                new PlayRequest.NewGame(
                        "guessing",
                        WorldSource.named(world, options),
                        OptionalLong.empty(),
                        Splitter.on(',').omitEmptyStrings().splitToList(players)));
    }

    Player resume() throws Failure {
        return new Player(
                injector.getInstance(GameSessions.class),
                new PlayRequest.Resume(injector.getInstance(Saves.class).find("")));
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("guessing", "Guessing", "");
    }

    @Override
    public Round start(String worldText, long seed) {
        startedWorld = worldText;
        Round round = newRound();
        Arrays.setAll(round.secrets, player -> seed + player);
        return round;
    }

    @Override
    public List<World> worlds(WorldInfo pack, String text) {
        List<String> lines = text.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(i -> World.of(pack.level(i + 1, lines.get(i), ""), lines.get(i)))
                .toList();
    }

    private Round newRound() {
        return hidesInformation ? new SecretRound() : new Round();
    }

    private Catalog catalog() {
        Command<Round> say =
                new AbstractCommand<>(Round.class, Usage.of("say", "").withAliases("whisper", "win")) {
                    @Override
                    public Reply run(Round round, Input input) {
                        int mover = round.toMove();
                        round.moves++;
                        round.winner = input.name().equals("win") ? mover : -1;
                        return input.name().equals("whisper")
                                ? Reply.changed("You whisper.")
                                        .secret()
                                        .withMessageFor(round.toMove(), "You hear " + input.rest() + ".")
                                : Reply.changed();
                    }
                };
        WorldPack pack = new WorldPack() {
            @Override
            public WorldInfo info() {
                return WorldInfo.of("guessing", "pack", "Pack", "");
            }

            @Override
            public List<World> worlds() {
                return GuessingGame.this.worlds(info(), "first\nsecond");
            }
        };
        Configurable sized = new Configurable() {
            @Override
            public WorldInfo info() {
                return WorldInfo.of("guessing", "sized", "Sized", "");
            }

            @Override
            public List<Option> options() {
                return List.of(Option.range("size", "Size", 1, 9, 4), Option.toggle("wrap", "Wrap", false));
            }

            @Override
            public String text(long seed, Options chosen) {
                return chosen.toString();
            }
        };
        return Catalog.of(
                List.of(FoundGame.of(this, "guessing.jar")),
                List.of(FoundCommand.of(say, "guessing.jar")),
                Stream.of(pack, sized)
                        .flatMap(world -> FoundWorld.allOf(world, "guessing.jar").stream())
                        .toList(),
                List.of());
    }

    @Override
    public void close() {
        injector.getInstance(Saves.class).close();
    }
}
