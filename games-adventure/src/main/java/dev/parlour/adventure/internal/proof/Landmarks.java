package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.LockGraph.Edge;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The tokens that every player must hold in a place, or after a move, whichever way they came. */
final class Landmarks {
    private final LockGraph graph;
    private final Map<Integer, BitSet> ofPlace = new HashMap<>();
    private final Map<Integer, BitSet> ofToken = new HashMap<>();

    Landmarks(LockGraph graph, SearchBudget budget) throws SearchBudget.Exhausted {
        this.graph = graph;
        BitSet atStart = graph.start().held();
        ofPlace.put(graph.start().place(), atStart);
        atStart.stream().forEach(token -> ofToken.put(token, atStart));
        Map<Integer, List<Edge>> needing = new HashMap<>();
        for (Edge edge : graph.allMoves()) {
            edge.needs().stream()
                    .forEach(token -> needing.computeIfAbsent(token, none -> new ArrayList<>())
                            .add(edge));
        }
        Deque<Edge> open = new ArrayDeque<>(graph.allMoves());
        while (!open.isEmpty()) {
            Edge edge = open.remove();
            budget.spend(10);
            after(edge).ifPresent(held -> {
                if (!edge.isLocal() && narrow(ofPlace, edge.to(), held)) {
                    open.addAll(graph.edgesFrom.get(edge.to()));
                    open.addAll(graph.localMoves.get(edge.to()));
                }
                edge.gives().stream()
                        .filter(token -> narrow(ofToken, token, held))
                        .forEach(token -> open.addAll(needing.getOrDefault(token, List.of())));
            });
        }
    }

    /** Returns what is held in a place. */
    BitSet at(int place) {
        return ofPlace.getOrDefault(place, graph.start().held());
    }

    /** Returns what is held after a move; empty if the move can never be made. */
    Optional<BitSet> after(Edge edge) {
        BitSet before = edge.from() == LockGraph.ANYWHERE ? graph.start().held() : ofPlace.get(edge.from());
        if (before == null) {
            return Optional.empty();
        }
        BitSet held = LockGraph.union(before, edge.gives());
        for (int token : edge.needs().stream().toArray()) {
            BitSet implied = ofToken.get(token);
            if (implied == null) {
                return Optional.empty();
            }
            held.or(implied);
        }
        return Optional.of(held);
    }

    /** Intersects the known tokens with those of another route, and returns whether they changed. */
    private static boolean narrow(Map<Integer, BitSet> known, int key, BitSet held) {
        BitSet before = known.get(key);
        if (before != null && LockGraph.hasAll(held, before)) {
            return false;
        }
        BitSet common = (BitSet) held.clone();
        common.and(before == null ? held : before);
        known.put(key, common);
        return true;
    }
}
