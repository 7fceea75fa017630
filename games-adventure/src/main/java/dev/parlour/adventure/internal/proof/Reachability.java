package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.LockGraph.Edge;
import dev.parlour.adventure.internal.proof.LockGraph.LocalMove;
import dev.parlour.adventure.internal.proof.LockGraph.SearchState;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides whether a state can be won, without caring in how many moves. */
final class Reachability {

    /** Some places, and the tokens of one who has done all that can be done in them. */
    record Reachable(BitSet places, BitSet held) {}

    private final LockGraph graph;
    private final SearchBudget budget;

    Reachability(LockGraph graph, SearchBudget budget) {
        this.graph = graph;
        this.budget = budget;
    }

    /**
     * It never hurts to collect everything in the places that one can walk back from. So the only choices are which way
     * of no return to take next, and a two-way world has none.
     */
    boolean canWin(SearchState from) throws SearchBudget.Exhausted {
        Set<SearchState> seen = new HashSet<>();
        Deque<SearchState> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            Reachable reachable = collectAll(open.pop(), true);
            BitSet places = reachable.places();
            if (graph.goal >= 0
                    && floodFill(places.nextSetBit(0), reachable.held(), true).get(graph.goal)) {
                return true;
            }
            if (seen.add(new SearchState(places.nextSetBit(0), reachable.held()))) {
                places.stream()
                        .mapToObj(graph.edgesFrom::get)
                        .flatMap(List::stream)
                        .filter(edge -> !places.get(edge.to()) && LockGraph.hasAll(reachable.held(), edge.needs()))
                        .forEach(edge -> open.push(new SearchState(edge.to(), reachable.held())));
            }
        }
        return false;
    }

    /** Returns all that could be had if every one-way exit could be taken back. What is not in it can never be had. */
    Reachable upperBound(SearchState from) throws SearchBudget.Exhausted {
        return collectAll(from, false);
    }

    /** Returns whether a player who has just taken a way can always step straight back. */
    boolean isTwoWay(Edge edge) {
        BitSet held = heldAfter(edge);
        return edge.to() == graph.goal
                || graph.edgesFrom.get(edge.to()).stream()
                        .anyMatch(back -> back.to() == edge.from() && LockGraph.hasAll(held, back.needs()));
    }

    /** Returns tokens that anyone has who has just taken a way. */
    BitSet heldAfter(Edge edge) {
        BitSet held = LockGraph.union(graph.start().held(), edge.needs());
        held.or(graph.tokensAt.get(edge.from()));
        held.or(graph.tokensAt.get(edge.to()));
        if (edge.from() != graph.start().place()) {
            graph.edgesInto.get(edge.from()).stream()
                    .map(entry -> (BitSet) entry.needs().clone())
                    .reduce((common, needs) -> {
                        common.and(needs);
                        return common;
                    })
                    .ifPresent(held::or);
        }
        return held;
    }

    /** Returns the places that a walk leads to, or comes from, with these tokens. */
    BitSet floodFill(int first, BitSet held, boolean forwards) throws SearchBudget.Exhausted {
        BitSet places = new BitSet();
        places.set(first);
        Deque<Integer> open = new ArrayDeque<>(List.of(first));
        long work = 0;
        while (!open.isEmpty()) {
            for (Edge edge : (forwards ? graph.edgesFrom : graph.edgesInto).get(open.pop())) {
                int next = forwards ? edge.to() : edge.from();
                work++;
                if (!places.get(next) && LockGraph.hasAll(held, edge.needs())) {
                    places.set(next);
                    open.push(next);
                }
            }
        }
        budget.spend(work + 50);
        return places;
    }

    private Reachable collectAll(SearchState from, boolean mustReturn) throws SearchBudget.Exhausted {
        BitSet held = (BitSet) from.held().clone();
        while (true) {
            int before = held.cardinality();
            BitSet places = floodFill(from.place(), held, true);
            if (mustReturn) {
                places.and(floodFill(from.place(), held, false));
            }
            places.stream().filter(place -> place != graph.goal).forEach(place -> {
                held.or(graph.tokensAt.get(place));
                doAll(graph.localMoves.get(place), held);
            });
            doAll(graph.movesAnywhere, held);
            budget.spend(graph.movesAnywhere.size());
            if (held.cardinality() == before) {
                return new Reachable(places, held);
            }
        }
    }

    private static void doAll(List<LocalMove> localMoves, BitSet held) {
        for (LocalMove local : localMoves) {
            if (LockGraph.hasAll(held, local.needs())) {
                held.set(local.gives());
            }
        }
    }
}
