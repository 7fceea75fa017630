package dev.parlour.core;

import java.util.List;
import java.util.Optional;

/**
 * A game, which turns the text of a world into a {@link State} that {@link Command}s act on.
 *
 * <p>List the class in {@code META-INF/services/dev.parlour.core.Game}. One instance is shared by all games in
 * progress, so it must be stateless.
 *
 * <p>A game must be deterministic, because undo and saves replay commands: the same world text, seed and commands must
 * always give the same state. Use {@link Dice} for randomness, and don't read the clock. Don't iterate over
 * {@code Set.of} or {@code Map.of}, whose order differs between runs.
 *
 * @param <S> the game's state type
 */
public interface Game<S extends State> {

    /** Returns the game's id, title and description. This is called before the menu appears, so it must be fast. */
    GameInfo info();

    /**
     * Parses a world and returns the initial state.
     *
     * @param worldText the text of a {@link World} or of a player's file, or an empty string if the game has no worlds
     * @param seed the only source of randomness that the game may use
     * @throws InvalidWorldException if the text is not a valid world for this game
     */
    S start(String worldText, long seed) throws InvalidWorldException;

    /**
     * Looks for problems that {@link #start} does not detect, such as a level that can't be won. It is called only for
     * a world that starts. Players see the warnings and errors when they open a world from a file or from another jar.
     * The default implementation finds nothing.
     */
    default List<Finding> check(String worldText) {
        return List.of();
    }

    /**
     * Returns a serializer for this game's states, if it has one. Snapshots keep undo fast in long games, and let old
     * saves load after the rules change. By default there is none, and the host replays commands from the start.
     */
    default Optional<Snapshots<S>> snapshots() {
        return Optional.empty();
    }

    /**
     * Rewrites a line of input before the host looks up its command. Use this for words such as {@code again} and
     * {@code it}, or for the answer to a question. It must not modify the state. By default the line is unchanged.
     *
     * <p>Commands from choices, keys and clicks are rewritten too. A save stores the rewritten line, so this method is
     * not called during a replay.
     */
    default String rewrite(S state, String line) {
        return line;
    }

    /**
     * Converts a player's file to this game's own world format. It is called for every file before {@link #start}. The
     * default implementation returns the text unchanged.
     *
     * @param fileName the file's name, without its directory
     * @throws InvalidWorldException if the file is in another format that the game supports, but can't be parsed
     */
    default Conversion convert(String fileName, String text) throws InvalidWorldException {
        return Conversion.of(text, List.of());
    }
}
