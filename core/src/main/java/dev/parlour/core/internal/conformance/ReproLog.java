package dev.parlour.core.internal.conformance;

import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.State;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.search.ComputerPlayers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records the commands of one random game, so that a failure can say how to reproduce it. */
final class ReproLog {

    @FunctionalInterface
    interface Step<T> {
        T take() throws InvalidWorldException, IOException;
    }

    private final GameEntry game;
    private final String worldId;
    private final long seed;
    private final Map<String, String> options;
    private final List<String> lines = new ArrayList<>();
    private List<String> seats = List.of();
    private int viewer = -1;
    private int curtains;

    ReproLog(GameEntry game, String worldId, long seed, Map<String, String> options) {
        this.options = options;
        this.game = game;
        this.worldId = worldId;
        this.seed = seed;
    }

    void add(String line) {
        lines.add(line);
    }

    /** Returns a log of the same play before its first line. */
    ReproLog atStart() {
        ReproLog start = new ReproLog(game, worldId, seed, options);
        start.seats = seats;
        return start;
    }

    /** Returns a log of this play with one more line, for a move that is only tried. */
    ReproLog then(String line) {
        ReproLog next = atStart();
        next.lines.addAll(lines);
        next.add(line);
        return next;
    }

    /** Notes the game's seats, which must be the same each time. */
    void seat(List<String> players) {
        require(!players.isEmpty(), ContractRule.SEATS, "players() is empty.");
        require(
                seats.isEmpty() || seats.equals(players),
                ContractRule.SEATS,
                "players() changed from " + seats + " to " + players + ".");
        seats = players;
    }

    List<String> seats() {
        return seats;
    }

    void requireSeat(int player, String source) {
        int count = Math.max(1, seats.size());
        require(
                0 <= player && player < count,
                ContractRule.SEATS,
                source + " names player " + player + ", but the seats are 0 to " + (count - 1) + ".");
    }

    /** Makes a call into the game that must neither throw nor return null. */
    <T> T call(Object owner, String what, Guard.Call<T> call) {
        return under(ContractRule.NO_FAULT, () -> Guard.call(owner, what, call));
    }

    StateDump dump(State state, ContractRule onThrow) {
        return under(onThrow, () -> StateDump.of(state));
    }

    int length() {
        return lines.size() - curtains;
    }

    /** With hidden information, play stops at a curtain before each change of player, and this line lifts it. */
    void showViewOf(int player) {
        if (player != viewer && seats.size() > 1) {
            lines.add("continue");
            curtains++;
        }
        viewer = player;
    }

    /** Runs a step, and reports any exception as a violation of the given rule. */
    <T> T under(ContractRule rule, Step<T> step) {
        try {
            return step.take();
        } catch (GameFault | InvalidWorldException | IOException e) {
            throw broken(rule, String.valueOf(e.getMessage()), e);
        }
    }

    void require(boolean holds, ContractRule rule, String otherwise) {
        if (!holds) {
            throw broken(rule, otherwise, null);
        }
    }

    /** Requires two texts to be equal, and else shows the first line that is not. */
    void requireSame(String expected, String actual, ContractRule rule, String otherwise) {
        if (expected.equals(actual)) {
            return;
        }
        List<String> one = (expected + "\n(nothing)").lines().toList();
        List<String> other = (actual + "\n(nothing)").lines().toList();
        int at = 0;
        while (at + 1 < Math.min(one.size(), other.size()) && one.get(at).equals(other.get(at))) {
            at++;
        }
        throw broken(rule, otherwise + "\n  expected: " + one.get(at) + "\n  but got:  " + other.get(at), null);
    }

    private ContractViolation broken(ContractRule rule, String detail, @Nullable Throwable cause) {
        return new ContractViolation(
                game.info() + " breaks the rule that " + rule.sentence + ".\n" + detail, playArguments(), lines, cause);
    }

    private String playArguments() {
        StringBuilder words = new StringBuilder((game.info().id() + " " + worldId).strip() + " --seed " + seed);
        options.forEach((name, value) -> words.append(" --set ")
                .append(value.matches("[\\w.-]+") ? name + "=" + value : '"' + name + "=" + value + '"'));
        if (!seats.isEmpty()) {
            // The lines are those of every seat, so no computer may move in between.
            words.append(" --players ")
                    .append(String.join(",", Collections.nCopies(seats.size(), ComputerPlayers.HUMAN)));
        }
        return words.toString();
    }
}
