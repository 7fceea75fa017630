package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.LockGraph.Edge;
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
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds routes move by move. Between one new token and the next only the place changes, so that part is a breadth-first
 * search.
 */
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
                String from = graph.places.get(node.before.state.place()).id();
                String location = node.state.place() < graph.places.size()
                        ? graph.places.get(node.state.place()).id()
                        : from;
                Optional<Exit> exit = Optional.ofNullable(node.edge).map(Edge::exit);
                route.addFirst(new Plan.Step(node.move, from, location, exit));
            }
            return List.copyOf(route);
        }
    }

    /** A question about a state that may itself take a search. */
    interface Condition {
        boolean holds(SearchState state) throws SearchBudget.Exhausted;
    }

    /** The budget cost of storing one step, so that the budget also limits memory. */
    private static final int WORK_PER_STEP = 12;

    private record Queued(Node node, long rank, int order) {}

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
        return first(from, places, wanted, Node::moves);
    }

    /** Like {@link #shortest}, but tries first the routes that gain certain tokens and few others. */
    Optional<Node> towards(BitSet tokens, SearchState from, BitSet places, Condition wanted)
            throws SearchBudget.Exhausted {
        return first(from, places, wanted, node -> {
            BitSet held = node.state().held();
            long all = LockGraph.union(held, tokens).cardinality();
            long missing = all - held.cardinality() + (graph.addsRisk(tokens, held) ? tokens.cardinality() + 1 : 0);
            return (missing << 42) + (all << 21) + node.moves();
        });
    }

    private Optional<Node> first(SearchState from, BitSet places, Condition wanted, ToLongFunction<Node> rank)
            throws SearchBudget.Exhausted {
        Queue<Queued> open = new PriorityQueue<>(
                (one, other) -> one.rank == other.rank ? one.order - other.order : Long.compare(one.rank, other.rank));
        open.add(new Queued(Node.at(from), 0, 0));
        Set<SearchState> done = new HashSet<>();
        int order = 0;
        while (!open.isEmpty()) {
            Node node = open.remove().node();
            if (done.add(node.state())) {
                if (places.get(node.state().place()) && wanted.holds(node.state())) {
                    return Optional.of(node);
                }
                for (Node next : successors(node, places)) {
                    if (!done.contains(next.state())) {
                        open.add(new Queued(next, rank.applyAsLong(next), ++order));
                    }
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
            List<Node> options = successors(node, LockGraph.only(graph.goal));
            options.sort(Comparator.<Node, Boolean>comparing(one -> one.state().place() != graph.goal)
                    .thenComparingInt(Node::moves));
            node = firstWinnable(node, options);
        }
        return Optional.of(node);
    }

    private Node firstWinnable(Node from, List<Node> options) throws SearchBudget.Exhausted {
        for (Node option : options) {
            if ((canBeRetraced(option, from)
                            && !graph.addsRisk(
                                    from.state().held(), option.state().held()))
                    || reachability.canWin(option.state())) {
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
        // A move that closes nothing is best made at once. One that does may have to wait until a door is passed.
        List<Edge> riskyAnywhere = new ArrayList<>();
        for (Edge local : graph.movesAnywhere) {
            if (graph.addsRisk(held, local.gives()) && local.requirement().isMet(held)) {
                riskyAnywhere.add(local);
            }
        }
        List<Node> walked = new ArrayList<>(List.of(from));
        BitSet seen = new BitSet();
        seen.set(from.state().place());
        Set<Move> actionsTried = new HashSet<>();
        int actionEdges = 0;
        for (int next = 0; next < walked.size(); next++) {
            Node here = walked.get(next);
            addLocalMoves(here, graph.localMoves.get(here.state().place()), found);
            addLocalMoves(here, next == 0 ? List.of() : riskyAnywhere, found);
            for (Edge edge : graph.edgesFrom.get(here.state().place())) {
                // An action may give what its destination does not, so it counts even if that has been seen.
                // Wherever it is done it has the same result, so only the nearest place matters.
                boolean isExit = edge.exit() != null;
                actionEdges += isExit ? 0 : 1;
                if ((isExit ? seen.get(edge.to()) : actionsTried.contains(edge.move()))
                        || !edge.requirement().isMet(held)) {
                    continue;
                }
                if (!isExit) {
                    actionsTried.add(edge.move());
                }
                boolean gains = !LockGraph.hasAll(held, edge.gives());
                if (gains || !seen.get(edge.to())) {
                    if (isExit || !gains) {
                        seen.set(edge.to());
                    }
                    SearchState state = new SearchState(edge.to(), gains ? LockGraph.union(held, edge.gives()) : held);
                    (gains || stops.get(edge.to()) ? found : walked)
                            .add(new Node(state, here.moves() + 1, edge.move(), edge, here));
                }
            }
        }
        budget.spend(WORK_PER_STEP * (walked.size() + found.size() * (2L + held.size() / 512))
                + graph.movesAnywhere.size()
                + actionEdges);
        return found;
    }

    private static void addLocalMoves(Node at, List<Edge> localMoves, List<Node> found) {
        if (localMoves.isEmpty()) {
            return;
        }
        BitSet held = at.state().held();
        for (Edge local : localMoves) {
            if (!LockGraph.hasAll(held, local.gives()) && local.requirement().isMet(held)) {
                SearchState state = new SearchState(at.state().place(), LockGraph.union(held, local.gives()));
                found.add(new Node(state, at.moves() + 1, local.move(), null, at));
            }
        }
    }
}
