package dev.parlour.core.internal.search;

import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.dispatch.Vocabulary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks up a game's computer players by the names that {@code --players} accepts. It is not thread-safe. */
public final class ComputerPlayers {
    /** The name of a seat that no computer player takes. */
    public static final String HUMAN = "human";

    private static final String DEFAULT_LEVEL = "computer:medium";

    private final Map<String, ComputerPlayer> byName = new LinkedHashMap<>();
    private final List<String> seatNames;

    public ComputerPlayers(GameEntry game, TurnBased state) {
        seatNames = Guard.call(state, "players()", () -> List.copyOf(state.players()));
        MoveRunner moves = new MoveRunner(new Vocabulary(game, state));
        for (SearchLevel level : SearchLevel.values()) {
            byName.put(
                    "computer:" + level.name().toLowerCase(Locale.ROOT),
                    (now, dice) -> Guard.call(
                            now, "a search in copies", () -> new MonteCarloSearch(moves, level, dice).choose(now)));
        }
        byName.put("random", (now, dice) -> dice.pick(Guard.call(now, "moves()", () -> MoveRunner.movesOf(now))));
        game.bots().stream()
                .filter(bot -> bot.stateType().isInstance(state))
                .forEach(bot -> byName.putIfAbsent(
                        bot.name(),
                        (now, dice) -> bot.choose(
                                Guard.call(now, "copy()", () -> MonteCarloSearch.fairCopy(now, dice)), dice)));
    }

    /** Returns the game's names for its seats, such as Red and Yellow. */
    public List<String> seatNames() {
        return seatNames;
    }

    /** Returns the name of every kind of player, starting with {@code human}. */
    public List<String> names() {
        return Stream.concat(Stream.of(HUMAN), byName.keySet().stream()).toList();
    }

    /**
     * Returns the computer player of this name.
     *
     * @throws IllegalArgumentException if there is none; its message is for the player
     */
    public ComputerPlayer named(String name) {
        ComputerPlayer player = byName.get(fullName(name));
        if (player == null) {
            throw new IllegalArgumentException("There is no computer player " + Suggestions.quote(name) + "."
                    + Suggestions.suggestion(name, names()) + " A seat takes one of: " + String.join(", ", names())
                    + ".");
        }
        return player;
    }

    /**
     * Validates a list of players and returns their full names. An empty list gives one human and then computers.
     *
     * @throws IllegalArgumentException if the list does not fit this game; its message is for the player
     */
    public List<String> seat(List<String> typed) {
        if (typed.isEmpty()) {
            return IntStream.range(0, seatNames.size())
                    .mapToObj(seat -> seat == 0 ? HUMAN : DEFAULT_LEVEL)
                    .toList();
        }
        if (typed.size() != seatNames.size()) {
            throw new IllegalArgumentException(
                    "This game has " + seatNames.size() + " seats (" + String.join(", ", seatNames)
                            + "), but the list of players names " + typed.size() + ". Name one for each, such as "
                            + String.join(",", seat(List.of())) + ".");
        }
        List<String> players = typed.stream().map(ComputerPlayers::fullName).toList();
        players.stream().filter(name -> !name.equals(HUMAN)).forEach(this::named);
        return players;
    }

    private static String fullName(String typed) {
        String name = typed.strip().toLowerCase(Locale.ROOT);
        return name.equals("computer") ? DEFAULT_LEVEL : name;
    }
}
