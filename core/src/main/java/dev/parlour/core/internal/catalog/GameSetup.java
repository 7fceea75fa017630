package dev.parlour.core.internal.catalog;

import static java.util.Objects.requireNonNullElse;

import dev.parlour.core.FallbackRewriter;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import dev.parlour.core.State;
import dev.parlour.core.internal.GameFault;
import dev.parlour.core.internal.Guard;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Optional;

/**
 * A game, a world text and a seed, which together determine the initial state. Any call may throw {@link GameFault}.
 */
public record GameSetup(GameEntry entry, String worldText, long seed) {

    Game<?> game() {
        return entry.found().game();
    }

    /** Returns the first state. */
    public State start() throws InvalidWorldException {
        return Guard.call(game(), "start()", InvalidWorldException.class, () -> game().start(worldText, seed));
    }

    /** Returns whether the game supports snapshots. */
    public boolean offersSnapshots() {
        return snapshots().isPresent();
    }

    /** Serializes a state. The game must support snapshots. */
    public String write(State state) {
        Snapshots<?> snapshots = snapshots().orElseThrow();
        return Guard.call(snapshots, "write()", () -> write(snapshots, state));
    }

    @SuppressWarnings("unchecked") // Every state here came from this game, so it is an S.
    private static <S extends State> String write(Snapshots<S> snapshots, State state) throws IOException {
        StringWriter out = new StringWriter();
        snapshots.write((S) state, out);
        return out.toString();
    }

    /** Returns the state that {@link #write} stored. */
    public State read(String text) {
        Snapshots<?> snapshots =
                snapshots().orElseThrow(() -> new GameFault("The game no longer reads snapshots.", null));
        return Guard.call(snapshots, "read()", () -> snapshots.read(new StringReader(text), worldText, seed));
    }

    /** Applies {@link Game#rewrite} to a typed line. */
    public String rewrite(State state, String line) {
        // API 1 took null for the unchanged line, so games may rely on that.
        return Guard.call(game(), "rewrite()", () -> requireNonNullElse(rewrite(game(), state, line), line));
    }

    @SuppressWarnings("unchecked") // As above.
    private static <S extends State> String rewrite(Game<S> game, State state, String line) {
        return game.rewrite((S) state, line);
    }

    /** Applies the game's {@link FallbackRewriter}, if it has one, to a line that matched no command. */
    @SuppressWarnings("unchecked") // As above.
    public String fallback(State state, String line) {
        return game() instanceof FallbackRewriter<?> fallback
                ? Guard.call(fallback, "fallback()", () -> ((FallbackRewriter<State>) fallback).fallback(state, line))
                : line;
    }

    private Optional<? extends Snapshots<?>> snapshots() {
        return Guard.call(game(), "snapshots()", () -> game().snapshots());
    }
}
