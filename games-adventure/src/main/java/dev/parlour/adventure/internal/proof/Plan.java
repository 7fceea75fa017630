package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.RouteSearch.Node;
import dev.parlour.adventure.internal.world.Exit;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * A way to win from somewhere, or why there is none.
 *
 * @param steps empty unless the goal can be reached
 */
public record Plan(Verdict verdict, List<Step> steps) {
    /** The search budget during play, when a player is waiting. */
    private static final long WORK_IN_PLAY = 3_000_000;

    /** Finding any route takes one walk for each new token and keeps nothing in memory, so it gets a larger budget. */
    private static final int ANY_ROUTE_WORK_FACTOR = 20;

    /** The result of a search. */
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
     * What a player does in one move.
     *
     * @param subject a direction's word, a thing's id, an action's id, or the word to say
     */
    public record Move(Kind kind, String subject) {

        /** What can bring the goal nearer. */
        public enum Kind {
            GO,
            EXAMINE,
            SAY,
            DO
        }
    }

    /**
     * A move within a plan.
     *
     * @param from the id of where it is made
     * @param location the id of where it ends
     * @param exit the exit taken, if the move is to go
     */
    public record Step(Move move, String from, String location, Optional<Exit> exit) {}

    /** Where a player is, and the ids and words of what they carry, have examined, said and done. */
    public record Position(
            String location,
            Collection<String> carried,
            Collection<String> examined,
            Collection<String> said,
            Collection<String> done) {
        LockGraph.SearchState toState(LockGraph graph) {
            int place = done.contains(graph.world.goal()) ? graph.goal : graph.number(location);
            return new LockGraph.SearchState(place, graph.tokens.ofPosition(this));
        }
    }

    /** Plans from a position, within the budget for play. */
    public static Plan from(LockGraph graph, Position position) {
        return from(graph, position.toState(graph), WORK_IN_PLAY);
    }

    /** Plans the whole game, within the budget for play. */
    public static Plan fromStart(LockGraph graph) {
        return from(graph, graph.start(), WORK_IN_PLAY);
    }

    /** Returns true only if it is proved that the game could be won before a move, and can't be after it. */
    public static boolean strands(LockGraph graph, Position before, Position after) {
        Reachability reachability = new Reachability(graph, new SearchBudget(WORK_IN_PLAY * ANY_ROUTE_WORK_FACTOR));
        int to = graph.number(after.location());
        boolean mayStrand = graph.edgesFrom.get(graph.number(before.location())).stream()
                        .anyMatch(edge -> edge.to() == to && !reachability.isTwoWay(edge))
                || (!graph.risky.isEmpty()
                        && graph.addsRisk(
                                before.toState(graph).held(),
                                after.toState(graph).held()));
        try {
            return mayStrand
                    && !reachability.canWin(after.toState(graph))
                    && reachability.canWin(before.toState(graph));
        } catch (SearchBudget.Exhausted cutOff) {
            return false;
        }
    }

    static Plan from(LockGraph graph, LockGraph.SearchState state, long work) {
        Optional<Node> anyRoute;
        try {
            anyRoute = new RouteSearch(graph, new SearchBudget(work * ANY_ROUTE_WORK_FACTOR)).anyRoute(state);
        } catch (SearchBudget.Exhausted cutOff) {
            return new Plan(Verdict.UNKNOWN, List.of());
        }
        if (anyRoute.isEmpty()) {
            return new Plan(Verdict.CANNOT_WIN, List.of());
        }
        try {
            Node best = new RouteSearch(graph, new SearchBudget(work))
                    .shortest(state, LockGraph.only(graph.goal), there -> true)
                    .orElseThrow();
            return new Plan(Verdict.SHORTEST, best.route(graph));
        } catch (SearchBudget.Exhausted cutOff) {
            return new Plan(Verdict.WINS, anyRoute.get().route(graph));
        }
    }
}
