package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.LockGraph.Edge;
import dev.parlour.adventure.internal.proof.LockGraph.LocalMove;
import dev.parlour.adventure.internal.proof.LockGraph.SearchState;
import dev.parlour.adventure.internal.proof.Plan.Move;
import dev.parlour.adventure.internal.world.Exit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds routes move by move. Between one gain and the next only the place changes, so that stretch is a plain walk. */
final class RouteSearch {

    /**
     * The last move of a route, which knows the ones before it. The first node of all is only a state.
     *
     * @param edge what was walked, if the move was to walk
     */
    record Node(
            SearchState state,
            int moves,
            @Nullable Move move,
            @Nullable Edge edge,
            @Nullable Node before) {

        static Node at(SearchState state) {
            return new Node(state, 0, null, null, null);
        }

        /** Returns the moves from the first on. */
        List<Plan.Step> route(LockGraph graph) {
            Deque<Plan.Step> route = new ArrayDeque<>();
            for (Node node = this; node.before != null && node.move != null; node = node.before) {
                String location = graph.places.get(node.state.place()).id();
                Optional<Exit> exit = Optional.ofNullable(node.edge).map(Edge::exit);
                route.addFirst(new Plan.Step(node.move, location, exit));
            }
            return List.copyOf(route);
        }
    }

    /** A question about a state that may itself take a search. */
    interface Condition {
        boolean holds(SearchState state) throws SearchBudget.Exhausted;
    }

    /** What keeping one step in memory counts as, so that the budget bounds memory too. */
    private static final int WORK_PER_STEP = 12;

    private record Queued(Node node, int order) {}

    private final LockGraph graph;
    private final SearchBudget budget;
    private final Reachability reachability;

    RouteSearch(LockGraph graph, SearchBudget budget) {
        this.graph = graph;
        this.budget = budget;
        this.reachability = new Reachability(graph, budget);
    }

    /** Returns a shortest route to a wanted state in one of some places; empty only if there is none. */
    Optional<Node> shortest(SearchState from, BitSet places, Condition wanted) throws SearchBudget.Exhausted {
        Queue<Queued> open = new PriorityQueue<>(
                Comparator.<Queued>comparingInt(one -> one.node().moves()).thenComparingInt(Queued::order));
        open.add(new Queued(Node.at(from), 0));
        Set<SearchState> done = new HashSet<>();
        int order = 0;
        while (!open.isEmpty()) {
            Node node = open.remove().node();
            if (done.add(node.state())) {
                if (places.get(node.state().place()) && wanted.holds(node.state())) {
                    return Optional.of(node);
                }
                for (Node next : successors(node, places)) {
                    open.add(new Queued(next, ++order));
                }
            }
        }
        return Optional.empty();
    }

    /** Returns some route to the goal, by always going for the nearest gain that leaves the game winnable. */
    Optional<Node> anyRoute(SearchState from) throws SearchBudget.Exhausted {
        if (!reachability.canWin(from)) {
            return Optional.empty();
        }
        Node node = Node.at(from);
        while (node.state().place() != graph.goal) {
            List<Node> options = successors(node, graph.goalAsSet());
            options.sort(Comparator.<Node, Boolean>comparing(one -> one.state().place() != graph.goal)
                    .thenComparingInt(Node::moves));
            node = firstWinnable(node, options);
        }
        return Optional.of(node);
    }

    private Node firstWinnable(Node from, List<Node> options) throws SearchBudget.Exhausted {
        for (Node option : options) {
            if (canBeRetraced(option, from) || reachability.canWin(option.state())) {
                return option;
            }
        }
        throw new IllegalStateException("A winnable state has a winnable next gain");
    }

    private boolean canBeRetraced(Node last, Node first) {
        for (Node node = last; node != null && node.moves() > first.moves(); node = node.before()) {
            if (node.edge() != null && !reachability.isTwoWay(node.edge())) {
                return false;
            }
        }
        return true;
    }

    /** Returns the shortest way to each next gain, and to each of some places, that passes no gain and no such place. */
    private List<Node> successors(Node from, BitSet stops) throws SearchBudget.Exhausted {
        BitSet held = from.state().held();
        List<Node> found = new ArrayList<>();
        if (from.state().place() == graph.goal) {
            return found;
        }
        addLocalMoves(from, graph.movesAnywhere, found);
        List<Node> walked = new ArrayList<>(List.of(from));
        BitSet seen = new BitSet();
        seen.set(from.state().place());
        for (int next = 0; next < walked.size(); next++) {
            Node here = walked.get(next);
            addLocalMoves(here, graph.localMoves.get(here.state().place()), found);
            for (Edge edge : graph.edgesFrom.get(here.state().place())) {
                if (!seen.get(edge.to()) && LockGraph.hasAll(held, edge.needs())) {
                    seen.set(edge.to());
                    BitSet tokensAt = graph.tokensAt.get(edge.to());
                    boolean gains = !LockGraph.hasAll(held, tokensAt);
                    SearchState state = new SearchState(edge.to(), gains ? LockGraph.union(held, tokensAt) : held);
                    (gains || stops.get(edge.to()) ? found : walked)
                            .add(new Node(state, here.moves() + 1, edge.move(), edge, here));
                }
            }
        }
        budget.spend(
                WORK_PER_STEP * (walked.size() + found.size() * (2L + held.size() / 512)) + graph.movesAnywhere.size());
        return found;
    }

    private static void addLocalMoves(Node at, List<LocalMove> localMoves, List<Node> found) {
        for (LocalMove local : localMoves) {
            if (!at.state().held().get(local.gives())
                    && LockGraph.hasAll(at.state().held(), local.needs())) {
                BitSet held = (BitSet) at.state().held().clone();
                held.set(local.gives());
                found.add(new Node(new SearchState(at.state().place(), held), at.moves() + 1, local.move(), null, at));
            }
        }
    }
}
