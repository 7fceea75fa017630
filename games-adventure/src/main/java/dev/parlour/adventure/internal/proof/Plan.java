package dev.parlour.adventure.internal.proof;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * A way to win from somewhere, or why there is none.
 *
 * @param moves empty unless the goal can be reached
 */
public record Plan(Verdict verdict, List<Move> moves) {
    /** The work for a search that a player waits for, and for one that an author asks for. */
    public static final long IN_PLAY = 3_000_000;

    static final long THOROUGH = 40_000_000;

    /** Finding some way takes one walk for each gain, with nothing kept, so it may work much longer. */
    private static final int LONGER_FOR_ANY_WAY = 20;

    /** What is known. */
    public enum Verdict {
        SHORTEST,
        /** The moves win, but the search for fewer was cut off. */
        WINS,
        CANNOT_WIN,
        /** The search was cut off before it knew. */
        UNKNOWN
    }

    /**
     * One move.
     *
     * @param location the id of where it ends
     * @param gains whether it gets the player anything that a lock asks for
     */
    public record Move(String command, String location, boolean gains) {}

    /** Where a player is, and the ids and words of what they carry, have examined and have said. */
    public record Position(
            String location, Collection<String> carried, Collection<String> examined, Collection<String> said) {
        Maze.Spot in(Maze maze) {
            return new Maze.Spot(maze.number(location), maze.held(carried, examined, said));
        }
    }

    public static Plan from(Maze maze, Position position, long work) {
        return from(maze, position.in(maze), work);
    }

    public static Plan fromTheStart(Maze maze, long work) {
        return from(maze, maze.start(), work);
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

    private static Plan from(Maze maze, Maze.Spot spot, long work) {
        Optional<Step> any;
        try {
            any = new Routes(maze, new Budget(work * LONGER_FOR_ANY_WAY)).any(spot);
        } catch (Budget.Spent cutOff) {
            return new Plan(Verdict.UNKNOWN, List.of());
        }
        if (any.isEmpty()) {
            return new Plan(Verdict.CANNOT_WIN, List.of());
        }
        BitSet goal = new BitSet();
        goal.set(maze.goal);
        try {
            Step best = new Routes(maze, new Budget(work))
                    .shortest(spot, goal, there -> true)
                    .orElseThrow();
            return new Plan(Verdict.SHORTEST, moves(maze, spot, best));
        } catch (Budget.Spent cutOff) {
            return new Plan(Verdict.WINS, moves(maze, spot, any.get()));
        }
    }

    private static List<Move> moves(Maze maze, Maze.Spot from, Step last) {
        return last.route().stream()
                .map(step -> new Move(
                        step.command(),
                        maze.places.get(step.spot().place()).id(),
                        !step.spot()
                                .held()
                                .equals(
                                        step.before() == null
                                                ? from.held()
                                                : step.before().spot().held())))
                .toList();
    }
}
