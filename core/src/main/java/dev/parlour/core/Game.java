package dev.parlour.core;

import java.util.List;
import java.util.Optional;

/**
 * A game: a way from the text of a world to a {@link State} that {@link Command}s act on.
 *
 * <p>The same world text, seed and commands must always give the same state, because undo and saves replay them. Use
 * no clock and no shared random source ({@link Dice} is made for this), and never iterate over {@code Set.of} or
 * {@code Map.of}, whose order differs between runs. One instance serves every play, so keep no state in it.
 *
 * @param <S> one play of this game
 */
public interface Game<S extends State> {

    /** Returns what the menu shows. It is called before the menu appears, so it must be quick. */
    GameInfo info();

    /**
     * Starts a new play.
     *
     * @param worldText the text of a {@link World} or of a player's file; empty for a game that has no world
     * @param seed the only source of chance
     * @throws InvalidWorldException if the text is no world of this game
     */
    S start(String worldText, long seed) throws InvalidWorldException;

    /**
     * Looks deeper than {@link #start} does: can this world be won, is it fair? Called only on a world that starts. A
     * player who opens a world from a file or from another jar is shown its warnings and errors.
     */
    default List<Finding> check(String worldText) {
        return List.of();
    }

    /** Offers a way to store a state, which keeps undo quick and lets old saves outlive a change of rules. */
    default Optional<Snapshots<S>> snapshots() {
        return Optional.empty();
    }

    /**
     * Rewrites a typed line before its command is looked up: the place for {@code again}, {@code it}, or the answer to
     * a question. The command of a choice, a key or a click comes here too. It must not change the state.
     * A save holds the rewritten line, and a replay does not come here.
     */
    default String rewrite(S state, String line) {
        return line;
    }

    /**
     * Converts a player's file to this game's own world text. Every file comes here before {@link #start}.
     *
     * @param fileName the file's name, without its folder
     * @throws InvalidWorldException if the file is in a foreign format but cannot be read
     */
    default Conversion convert(String fileName, String text) throws InvalidWorldException {
        return Conversion.of(text, List.of());
    }
}
