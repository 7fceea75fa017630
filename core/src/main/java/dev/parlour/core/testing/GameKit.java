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
 * A game with its commands and worlds, ready to be played or checked in a test. Immutable.
 *
 * <pre>{@code
 * GameKit kit = GameKit.find("mygame");
 * String transcript = kit.play("first", 1).transcript("left", "undo");
 * kit.checkConformance();
 * }</pre>
 *
 * <p>Any part may be a mock. A required method that throws or returns null, as one that is not stubbed does, is named
 * in an {@link AssertionError}.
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

    /** Returns a kit of this game alone. */
    public static GameKit of(Game<?> game) {
        return asserting(() -> new GameKit(FoundGame.of(game, source(game)), List.of(), List.of(), List.of()));
    }

    /**
     * Returns the game with this id, with the commands, worlds and bots that the class path's services files name.
     *
     * @throws AssertionError if they name no such game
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

    /** Returns a copy with these commands too, as if they were in the game's own jar. */
    public GameKit withCommands(Command<?>... more) {
        List<FoundCommand> all = new ArrayList<>(commands);
        for (Command<?> command : more) {
            all.add(asserting(() -> FoundCommand.of(command, game.source())));
        }
        return new GameKit(game, all, worlds, bots);
    }

    /** Returns a copy with these worlds too. */
    public GameKit withWorlds(World... more) {
        List<FoundWorld> all = new ArrayList<>(worlds);
        for (World world : more) {
            all.addAll(asserting(() -> FoundWorld.allOf(world, source(world))));
        }
        return new GameKit(game, commands, all, bots);
    }

    /**
     * Starts the world with this id.
     *
     * @throws AssertionError if there is no such world, or it does not start
     */
    public Play play(String worldId, long seed) {
        return play(worldId, seed, Map.of());
    }

    /**
     * Starts the world with this id, with options as {@code --set} takes them.
     *
     * @throws AssertionError if there is no such world, a value is not allowed, or it does not start
     * @since API 2
     */
    public Play play(String worldId, long seed, Map<String, String> options) {
        FoundWorld world = entry().world(worldId)
                .orElseThrow(() -> new AssertionError(game.info() + " has no world \"" + worldId + "\". It has "
                        + worlds.stream().map(one -> one.info().id()).toList() + "."));
        return playText(asserting(() -> world.text(seed, Options.of(world.options(), options))), seed);
    }

    /**
     * Starts a world from its text, which is empty for a game without worlds.
     *
     * @throws AssertionError if it does not start
     */
    public Play playText(String worldText, long seed) {
        return asserting(() -> new Play(Playthrough.start(new GameSetup(entry(), worldText, seed))));
    }

    /**
     * Returns the move that a computer player makes in a state, which stays as it is.
     *
     * @param player as {@code --players} names it, such as {@code computer:medium}
     * @throws AssertionError if there is no such player, or the game throws
     * @since API 2
     */
    public String chooseMove(String player, TurnBased state, long seed) {
        return asserting(() -> new ComputerPlayers(entry(), state).named(player).choose(state, Dice.of(seed)));
    }

    /**
     * Plays every world, and a few levels of each pack, at random from fixed seeds, and checks that:
     *
     * <ul>
     *   <li>every world and every level of a pack starts, also with each option at its limits;
     *   <li>the same seed gives the same views;
     *   <li>refusals and queries change nothing;
     *   <li>a replay, and a snapshot, give the same state and the same future;
     *   <li>every choice, key and click is a known command, and no two commands share a name;
     *   <li>a move in a view has a target and is accepted, and no two pieces of a panel share an id;
     *   <li>nonsense arguments cause no exception, and change nothing unless the usage asks for {@code TEXT}, a
     *       {@code NAME} or a {@code WORD};
     *   <li>a finished game stays finished, and its ending names only players who exist;
     *   <li>in a game of turns, the player to move exists and has a move, every listed move is accepted, and a copy is
     *       equal and independent;
     *   <li>a guess randomizes the hidden information and yet looks the same to its player, so that no view leaks a secret;
     *   <li>a jar's own bot picks legal moves.
     * </ul>
     *
     * @throws AssertionError with the broken rule, and the world, seed and commands that break it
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

    /** Runs a call into the game, and turns what goes wrong into a test failure. */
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
