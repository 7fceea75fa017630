package dev.parlour.core.testing;

import dev.parlour.core.Bot;
import dev.parlour.core.Command;
import dev.parlour.core.Dice;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Options;
import dev.parlour.core.TurnBased;
import dev.parlour.core.World;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.catalog.Catalog;
import dev.parlour.core.internal.catalog.FoundBot;
import dev.parlour.core.internal.catalog.FoundCommand;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.catalog.Problem;
import dev.parlour.core.internal.conformance.Conformance;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.search.ComputerPlayers;
import java.io.IOException;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;

/**
 * A test fixture that plays a game with its commands and worlds, and checks that it follows the API's contract.
 * Instances are immutable.
 *
 * <pre>{@code
 * GameKit kit = GameKit.find("mygame");
 * String transcript = kit.play("first", 1).transcript("left", "undo");
 * kit.checkConformance();
 * }</pre>
 *
 * <p>The game, commands and worlds may be mocks. If a required method throws an exception or returns null, as an
 * unstubbed one does, the {@link AssertionError} names that method.
 */
public final class GameKit {
    private final FoundGame game;
    private final List<FoundCommand> commands;
    private final List<FoundWorld> worlds;
    private final List<FoundBot> bots;

    private GameKit(FoundGame game, List<FoundCommand> commands, List<FoundWorld> worlds, List<FoundBot> bots) {
        this.game = game;
        this.commands = commands;
        this.worlds = worlds;
        this.bots = bots;
    }

    /** Returns a kit for the given game, with no commands or worlds. */
    public static GameKit of(Game<?> game) {
        return asserting(() -> new GameKit(FoundGame.of(game, source(game)), List.of(), List.of(), List.of()));
    }

    /**
     * Loads the game with the given id from the class path, with its commands, worlds and bots.
     *
     * @throws AssertionError if no services file lists such a game
     */
    public static GameKit find(String gameId) {
        return asserting(() -> {
            List<FoundCommand> commands = new ArrayList<>();
            for (Command<?> command : ServiceLoader.load(Command.class)) {
                commands.add(FoundCommand.of(command, source(command)));
            }
            List<FoundWorld> worlds = new ArrayList<>();
            for (World world : ServiceLoader.load(World.class)) {
                worlds.addAll(FoundWorld.allOf(world, source(world)));
            }
            worlds.removeIf(world -> !world.info().gameId().equals(gameId));
            List<FoundBot> bots = new ArrayList<>();
            for (Bot<?> bot : ServiceLoader.load(Bot.class)) {
                bots.add(FoundBot.of(bot, source(bot)));
            }
            return new GameKit(findGame(gameId), commands, worlds, bots);
        });
    }

    /** Returns a copy with additional commands, which are treated as if they were in the game's own jar. */
    public GameKit withCommands(Command<?>... more) {
        List<FoundCommand> all = new ArrayList<>(commands);
        for (Command<?> command : more) {
            all.add(asserting(() -> FoundCommand.of(command, game.source())));
        }
        return new GameKit(game, all, worlds, bots);
    }

    /** Returns a copy with additional worlds. */
    public GameKit withWorlds(World... more) {
        List<FoundWorld> all = new ArrayList<>(worlds);
        for (World world : more) {
            all.addAll(asserting(() -> FoundWorld.allOf(world, source(world))));
        }
        return new GameKit(game, commands, all, bots);
    }

    /**
     * Starts the world with the given id, using its default options.
     *
     * @throws AssertionError if there is no such world, or it does not start
     */
    public Play play(String worldId, long seed) {
        return play(worldId, seed, Map.of());
    }

    /**
     * Starts the world with the given id and options.
     *
     * @param options values by option name, in the form that {@code --set} accepts
     * @throws AssertionError if there is no such world, an option is invalid, or the world does not start
     * @since API 2
     */
    public Play play(String worldId, long seed, Map<String, String> options) {
        FoundWorld world = entry().world(worldId)
                .orElseThrow(() -> new AssertionError(game.info() + " has no world \"" + worldId + "\". It has "
                        + worlds.stream().map(one -> one.info().id()).toList() + "."));
        return playText(asserting(() -> world.text(seed, Options.of(world.options(), options))), seed);
    }

    /**
     * Starts a game from the given world text. Pass an empty string for a game that has no worlds.
     *
     * @throws AssertionError if the game does not start
     */
    public Play playText(String worldText, long seed) {
        return asserting(() -> new Play(Playthrough.start(new GameSetup(entry(), worldText, seed))));
    }

    /**
     * Returns the move that a computer player would make, without modifying the state.
     *
     * @param player a name that {@code --players} accepts, such as {@code computer:medium}
     * @throws AssertionError if there is no such player, or the game throws an exception
     * @since API 2
     */
    public String chooseMove(String player, TurnBased state, long seed) {
        return asserting(() -> new ComputerPlayers(entry(), state).named(player).choose(state, Dice.of(seed)));
    }

    /**
     * Checks that the game follows the API's contract by playing it at random from fixed seeds. It plays every world,
     * and a few levels of each pack, and verifies that:
     *
     * <ul>
     *   <li>every world and level starts, also with each option at its limits;
     *   <li>the same seed gives the same views;
     *   <li>a command that replies {@code refused} or {@code told} changes nothing;
     *   <li>a replay and a restored snapshot both give the same state, which then behaves in the same way;
     *   <li>every choice, key and click sends a known command, and no two commands share a name;
     *   <li>every move in a view has a target and is accepted, and no two pieces in a panel share an id;
     *   <li>nonsense arguments cause no exception, and change nothing unless the usage says {@code TEXT}, {@code NAME}
     *       or {@code WORD};
     *   <li>a finished game stays finished, and its ending names only players who exist;
     *   <li>in a turn-based game, the player to move exists and has a move, every listed move is accepted, and a copy
     *       is equivalent and independent;
     *   <li>a guess randomizes the hidden information but looks the same to its player, so no view leaks a secret;
     *   <li>every custom bot chooses legal moves.
     * </ul>
     *
     * @throws AssertionError if a rule is broken; the message gives the world, seed and commands that reproduce it
     */
    public void checkConformance() {
        Conformance.check(entry());
    }

    private GameEntry entry() {
        List<Problem> clashes = new ArrayList<>();
        List<FoundBot> usableBots = FoundBot.withoutClashes(bots, clashes::add);
        Catalog catalog = Catalog.of(List.of(game), commands, worlds, clashes);
        if (!catalog.problems().isEmpty()) {
            throw new AssertionError(catalog.problems().get(0));
        }
        GameEntry entry = catalog.games().get(0);
        return new GameEntry(game, entry.commands(), entry.worlds(), usableBots);
    }

    private static FoundGame findGame(String id) {
        List<String> others = new ArrayList<>();
        for (Game<?> game : ServiceLoader.load(Game.class)) {
            FoundGame found = FoundGame.of(game, source(game));
            if (found.info().id().equals(id)) {
                return found;
            }
            others.add(found.info().id());
        }
        throw new AssertionError("No game has the id \"" + id + "\"; the class path has " + others
                + ". Name the game's class in META-INF/services/" + Game.class.getName() + ".");
    }

    private static String source(Object provider) {
        CodeSource code = provider.getClass().getProtectionDomain().getCodeSource();
        return code == null ? "the test" : String.valueOf(code.getLocation());
    }

    /** Runs a call into the game, and converts any exception to a test failure. */
    static <T> T asserting(Callable<T> call) {
        try {
            return call.call();
        } catch (InvalidWorldException e) {
            throw new AssertionError("The world does not start (line " + e.line() + "): " + e.getMessage(), e);
        } catch (GameFault | IOException e) {
            throw new AssertionError(e.getMessage(), e);
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
