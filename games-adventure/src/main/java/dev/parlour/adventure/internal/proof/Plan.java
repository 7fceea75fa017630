package dev.parlour.adventure.internal.proof;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * A way to win from somewhere, or why there is none.
 *
 * @param moves empty unless the goal can be reached
 */
public record Plan(Verdict verdict, List<Move> moves) {
    /** The work for a search that a player waits for. */
    private static final long IN_PLAY = 3_000_000;

    /** Finding some way takes one walk for each gain, with nothing kept, so it may work much longer. */
    private static final int LONGER_FOR_ANY_WAY = 20;

    /** What is known. */
    public enum Verdict {
        /** No fewer moves win. */
        SHORTEST,
        /** The moves win, but the search for fewer was cut off. */
        WINS,
        /** It is proved that no moves win. */
        CANNOT_WIN,
        /** The search was cut off before it knew. */
        UNKNOWN
    }

    /**
     * One move.
     *
     * @param location the id of where it ends
     */
    public record Move(Deed deed, String location) {}

    /** Where a player is, and the ids and words of what they carry, have examined and have said. */
    public record Position(
            String location, Collection<String> carried, Collection<String> examined, Collection<String> said) {
        Maze.Spot in(Maze maze) {
            return new Maze.Spot(maze.number(location), maze.held(carried, examined, said));
        }
    }

    /** Plans from a position, with no more work than a player would wait for. */
    public static Plan from(Maze maze, Position position) {
        return from(maze, position.in(maze), IN_PLAY);
    }

    /** Plans the whole game, with no more work than a player would wait for. */
    public static Plan fromTheStart(Maze maze) {
        return from(maze, maze.start(), IN_PLAY);
    }

    /** Returns true only if it is proved that the game could be won before a move, and can't be after it. */
    public static boolean strands(Maze maze, Position before, Position after) {
        Reach reach = new Reach(maze, new Budget(IN_PLAY * LONGER_FOR_ANY_WAY));
        int to = maze.number(after.location());
        boolean mayStrand = maze.out.get(maze.number(before.location())).stream()
                .anyMatch(way -> way.to() == to && !reach.isTwoWay(way));
        try {
            return mayStrand && !reach.canWin(after.in(maze)) && reach.canWin(before.in(maze));
        } catch (Budget.Spent cutOff) {
            return false;
        }
    }

    static Plan from(Maze maze, Maze.Spot spot, long work) {
        Optional<Step> any;
        try {
            any = new Routes(maze, new Budget(work * LONGER_FOR_ANY_WAY)).any(spot);
        } catch (Budget.Spent cutOff) {
            return new Plan(Verdict.UNKNOWN, List.of());
        }
        if (any.isEmpty()) {
            return new Plan(Verdict.CANNOT_WIN, List.of());
        }
        try {
            Step best = new Routes(maze, new Budget(work))
                    .shortest(spot, maze.goalAlone(), there -> true)
                    .orElseThrow();
            return new Plan(Verdict.SHORTEST, best.route(maze));
        } catch (Budget.Spent cutOff) {
            return new Plan(Verdict.WINS, any.get().route(maze));
        }
    }
}
