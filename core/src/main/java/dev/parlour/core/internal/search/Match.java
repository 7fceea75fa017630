package dev.parlour.core.internal.search;

import dev.parlour.core.Dice;
import dev.parlour.core.Ending;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.dispatch.Suggestions;
import dev.parlour.core.internal.dispatch.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays a series of games between computer players in fixed seats, and keeps the totals. */
public final class Match {
    /** A game that is not over after so many moves is stopped, and counts as a draw. */
    public static final int MOST_MOVES = 2_000;

    /** The normal distribution's two-sided 95% point. */
    private static final double Z = 1.96;

    /**
     * One seat's totals.
     *
     * @param wins the games that it won, alone or with others
     * @param meanScore the mean of its first score, over the games in which it had one
     */
    public record Seat(String name, String player, int wins, Optional<MeanScore> meanScore) {}

    /** The mean of a score. */
    public record MeanScore(String label, double value) {}

    /** A range of proportions, from 0 to 1. */
    public record Interval(double low, double high) {}

    private final List<String> typedPlayers;
    private final int[] wins;
    private final List<List<Score>> scores;
    private List<String> seatNames = List.of();
    private List<String> players = List.of();
    private int games;
    private int draws;
    private int stopped;

    /** Prepares a match between players named as {@code --players} names them. */
    public Match(List<String> players) {
        typedPlayers = List.copyOf(players);
        wins = new int[players.size()];
        scores = Stream.<List<Score>>generate(ArrayList::new)
                .limit(players.size())
                .toList();
    }

    /**
     * Plays one game to its end. It may throw {@link GameFault}.
     *
     * @throws IllegalArgumentException if the players do not fit this game; its message is for the user
     */
    public void play(GameSetup setup) throws InvalidWorldException {
        if (!(setup.start() instanceof TurnBased state)) {
            throw new IllegalArgumentException(
                    setup.entry().info().title() + " has one player, but a match needs a game with several seats.");
        }
        ComputerPlayers computers = new ComputerPlayers(setup.entry(), state);
        seatNames = computers.seatNames();
        if (typedPlayers.size() != seatNames.size()) {
            throw new IllegalArgumentException("This game has " + seatNames.size() + " seats ("
                    + String.join(", ", seatNames) + "), but the list of players names " + typedPlayers.size()
                    + ". Name one for each, such as computer" + ",random".repeat(seatNames.size() - 1) + ".");
        }
        players = computers.seat(typedPlayers);
        if (players.contains(ComputerPlayers.HUMAN)) {
            throw new IllegalArgumentException(
                    "A match has no seat for a human. Name computer players, or use \"parlour play\".");
        }
        MoveRunner runner = new MoveRunner(new Vocabulary(setup.entry(), state));
        Dice dice = Dice.of(Dice.of(setup.seed()).nextLong());
        for (int made = 0; Guard.call(state, "status()", state::status) == Status.PLAYING; made++) {
            if (made == MOST_MOVES) {
                stopped++;
                count(Ending.draw(""));
                return;
            }
            String player = Guard.call(state, "toMove()", () -> players.get(state.toMove()));
            Input move = Input.of(computers.named(player).choose(state, Dice.of(dice.nextLong())));
            if (!Guard.call(
                    state,
                    "moves()",
                    () -> state.moves().stream().map(Input::of).anyMatch(move::equals))) {
                throw new GameFault(
                        "The player " + player + " chose " + Suggestions.quote(move.toString())
                                + ", which is not a legal move.",
                        null);
            }
            Guard.call(
                    state, "the move " + Suggestions.quote(move.toString()), () -> runner.play(state, move.toString()));
        }
        count(Guard.call(state, "ending()", state::ending));
    }

    private void count(Ending ending) {
        games++;
        draws += ending.winners().isEmpty() ? 1 : 0;
        for (int seat = 0; seat < wins.length; seat++) {
            wins[seat] += ending.winners().contains(seat) ? 1 : 0;
            Rewards.firstScore(ending, seat).ifPresent(scores.get(seat)::add);
        }
    }

    public int games() {
        return games;
    }

    /** Returns how many games nobody won, with those that were stopped. */
    public int draws() {
        return draws;
    }

    /** Returns how many games were stopped at {@link #MOST_MOVES}. */
    public int stopped() {
        return stopped;
    }

    public List<Seat> seats() {
        return IntStream.range(0, players.size())
                .mapToObj(seat -> new Seat(seatNames.get(seat), players.get(seat), wins[seat], mean(scores.get(seat))))
                .toList();
    }

    private static Optional<MeanScore> mean(List<Score> scores) {
        return scores.stream()
                .findFirst()
                .map(first -> new MeanScore(
                        first.label(),
                        scores.stream()
                                .mapToDouble(score -> (double) score.value())
                                .average()
                                .orElseThrow()));
    }

    /** Returns the 95% Wilson score interval for a win rate. */
    public static Interval wilsonInterval(int wins, int games) {
        double centre = (wins + Z * Z / 2) / (games + Z * Z);
        double half = Z * Math.sqrt((double) wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z);
        return new Interval(Math.max(0, centre - half), Math.min(1, centre + half));
    }
}
