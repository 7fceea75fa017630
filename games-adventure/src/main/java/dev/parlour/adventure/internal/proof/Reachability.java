package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.LockGraph.Edge;
import dev.parlour.adventure.internal.proof.LockGraph.SearchState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Decides whether a state can be won, regardless of the number of moves. It caches its results. */
final class Reachability {
    /** The budget cost of caching one state, so that the budget also limits memory. */
    private static final int WORK_PER_STATE = 300;

    /**
     * A set of places, and the tokens held after doing everything possible in them.
     *
     * @param left the moves from those places that were not made
     */
    record Reachable(BitSet places, BitSet held, List<Edge> left) {}

    private enum Moves {
        /** Those that close nothing and can be walked back from. */
        HARMLESS,
        /** Those that give no risky token. */
        SAFE,
        /** All that are not closed at the outset. */
        ALL
    }

    /** A state to try, and the state with everything collected that it came from. */
    private record Trial(SearchState state, @Nullable Trial before) {}

    private final LockGraph graph;
    private final SearchBudget budget;
    private final Map<SearchState, Boolean> decided = new HashMap<>();

    Reachability(LockGraph graph, SearchBudget budget) {
        this.graph = graph;
        this.budget = budget;
    }

    /**
     * It never hurts to make every harmless move. So the only choices are which irreversible move to make next, and a
     * two-way world where nothing closes has none.
     */
    boolean canWin(SearchState from) throws SearchBudget.Exhausted {
        if (graph.goal < 0) {
            return false;
        }
        Set<SearchState> seen = new HashSet<>();
        Deque<Trial> open = new ArrayDeque<>(List.of(new Trial(from, null)));
        while (!open.isEmpty()) {
            Trial trial = open.pop();
            Reachable reachable = collectHarmless(trial.state());
            SearchState collected = new SearchState(reachable.places().nextSetBit(0), reachable.held());
            if (reachable.places().get(graph.goal) || decided.getOrDefault(collected, false)) {
                for (Trial won = trial.before(); won != null; won = won.before()) {
                    decided.put(won.state(), true);
                }
                return true;
            }
            if (!decided.containsKey(collected) && seen.add(collected)) {
                List<SearchState> choices = choices(reachable);
                budget.spend(WORK_PER_STATE + 20L * choices.size());
                Trial before = new Trial(collected, trial.before());
                choices.forEach(choice -> open.push(new Trial(choice, before)));
            }
        }
        seen.forEach(lost -> decided.put(lost, false));
        return false;
    }

    /** Returns everything that would be reachable if no move were irreversible. Anything else is unreachable. */
    Reachable upperBound(SearchState from) throws SearchBudget.Exhausted {
        return new Collector(from.held(), Moves.ALL).collect(LockGraph.only(from.place()));
    }

    /**
     * Returns everything reachable from some places without another risky token, assuming that all exits are two-way.
     */
    Reachable withoutRisk(BitSet places, BitSet held) throws SearchBudget.Exhausted {
        return new Collector(held, Moves.SAFE).collect(places);
    }

    /** Returns whether a player who has just taken a way, and gained no risky token by it, can always step back. */
    boolean isTwoWay(Edge edge) {
        if (edge.to() == graph.goal) {
            return true;
        }
        for (Edge back : graph.edgesFrom.get(edge.to())) {
            if (back.to() == edge.from() && canFollow(back, edge)) {
                return true;
            }
        }
        return false;
    }

    private boolean canFollow(Edge next, Edge taken) {
        Requirement wanted = next.requirement();
        if (wanted.needs().isEmpty() && !wanted.canClose() && !next.gives().intersects(graph.risky)) {
            return true;
        }
        BitSet held = heldAfter(taken);
        return LockGraph.hasAll(held, wanted.needs())
                && LockGraph.hasAll(taken.requirement().forbids(), wanted.forbids())
                && taken.requirement().clauses().containsAll(wanted.clauses())
                && !graph.addsRisk(held, next.gives());
    }

    /** Adds the places that can be reached from the first one along open edges, either forwards or backwards. */
    BitSet floodFill(BitSet places, int first, Predicate<Edge> isOpen, boolean forwards) throws SearchBudget.Exhausted {
        places.set(first);
        Deque<Integer> open = new ArrayDeque<>(List.of(first));
        long work = 0;
        while (!open.isEmpty()) {
            for (Edge edge : (forwards ? graph.edgesFrom : graph.edgesInto).get(open.pop())) {
                int next = forwards ? edge.to() : edge.from();
                work++;
                if (!places.get(next) && isOpen.test(edge)) {
                    places.set(next);
                    open.push(next);
                }
            }
        }
        budget.spend(work + 50);
        return places;
    }

    /** Returns tokens that every player holds after taking an edge. */
    private BitSet heldAfter(Edge edge) {
        BitSet held = LockGraph.union(graph.start().held(), edge.needs());
        held.or(graph.tokensAt.get(edge.from()));
        held.or(edge.gives());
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

    private Reachable collectHarmless(SearchState from) throws SearchBudget.Exhausted {
        return new Collector(from.held(), Moves.HARMLESS).collect(LockGraph.only(from.place()));
    }

    /** Returns the states after each irreversible move that can be made. */
    private List<SearchState> choices(Reachable reachable) throws SearchBudget.Exhausted {
        Set<SearchState> choices = new LinkedHashSet<>();
        for (Edge edge : reachable.left()) {
            if (!edge.requirement().isMet(reachable.held())) {
                continue;
            }
            BitSet held = LockGraph.union(reachable.held(), edge.gives());
            if (edge.from() != LockGraph.ANYWHERE) {
                choices.add(new SearchState(edge.isLocal() ? edge.from() : edge.to(), held));
                continue;
            }
            // The move may cut the places apart, and then it matters on which side it is made.
            BitSet untried = (BitSet) reachable.places().clone();
            while (!untried.isEmpty()) {
                SearchState choice = new SearchState(untried.nextSetBit(0), held);
                choices.add(choice);
                untried.andNot(collectHarmless(choice).places());
            }
        }
        return List.copyOf(choices);
    }

    /** Makes moves of one sort until none is left that reaches a new place or gives a new token. */
    private final class Collector {
        private final BitSet atFirst;
        private final Moves moves;
        private final BitSet held;
        private final BitSet places = new BitSet();
        private List<Edge> toTry = new ArrayList<>();
        private boolean hasGained;

        Collector(BitSet atFirst, Moves moves) {
            this.atFirst = atFirst;
            this.moves = moves;
            held = (BitSet) atFirst.clone();
        }

        Reachable collect(BitSet first) throws SearchBudget.Exhausted {
            toTry.addAll(graph.movesAnywhere);
            first.stream().forEach(this::enter);
            do {
                hasGained = false;
                List<Edge> left = new ArrayList<>();
                for (int next = 0; next < toTry.size(); next++) {
                    Edge edge = toTry.get(next);
                    if (isOfUse(edge) && !tryToMake(edge)) {
                        left.add(edge);
                    }
                }
                budget.spend(toTry.size() + 20);
                toTry = left;
            } while (!isWon() && (hasGained || enterLoops(first.nextSetBit(0))));
            return new Reachable(places, held, toTry);
        }

        private boolean isWon() {
            return moves == Moves.HARMLESS && places.get(graph.goal);
        }

        private boolean isOfUse(Edge edge) {
            return (!edge.isLocal() && !places.get(edge.to())) || !LockGraph.hasAll(held, edge.gives());
        }

        private boolean tryToMake(Edge edge) {
            boolean isAllowed = switch (moves) {
                case ALL -> edge.requirement().mayBeMet(held, atFirst);
                case SAFE -> graph.isSafe(edge, held);
                case HARMLESS ->
                    edge.isLocal()
                            ? edge.requirement().isMet(held) && closesNothing(edge)
                            : graph.isSafe(edge, held) && hasStepBack(edge.to());
            };
            if (isAllowed) {
                if (edge.isLocal() || edge.to() != graph.goal) {
                    hasGained |= !LockGraph.hasAll(held, edge.gives());
                    held.or(edge.gives());
                }
                if (!edge.isLocal()) {
                    enter(edge.to());
                }
            }
            return isAllowed;
        }

        private void enter(int place) {
            if (!places.get(place)) {
                places.set(place);
                graph.localMoves.get(place).forEach(toTry::add);
                graph.edgesFrom.get(place).forEach(toTry::add);
            }
        }

        private boolean hasStepBack(int place) {
            if (place == graph.goal || places.get(place)) {
                return true;
            }
            for (Edge back : graph.edgesFrom.get(place)) {
                if (places.get(back.to()) && graph.isSafe(back, held)) {
                    return true;
                }
            }
            return false;
        }

        /** Even a risky token is harmless once all that it closes is closed already, or has nothing more to give. */
        private boolean closesNothing(Edge local) {
            BitSet gives = local.gives();
            if (!graph.addsRisk(held, gives)) {
                return true;
            }
            BitSet after = LockGraph.union(held, gives);
            for (int token = gives.nextSetBit(0); token >= 0; token = gives.nextSetBit(token + 1)) {
                if (graph.risky.get(token) && !held.get(token)) {
                    for (Edge closed : graph.closedBy(token)) {
                        if (!closed.requirement().forbids().intersects(held)
                                && !(closed.isLocal() && LockGraph.hasAll(after, closed.gives()))) {
                            return false;
                        }
                    }
                }
            }
            return true;
        }

        /** Enters the places from which the way back is longer than one step, and returns whether there were any. */
        private boolean enterLoops(int first) throws SearchBudget.Exhausted {
            Predicate<Edge> isSafe = edge -> graph.isSafe(edge, held);
            if (moves != Moves.HARMLESS || toTry.stream().noneMatch(edge -> !edge.isLocal() && isSafe.test(edge))) {
                return false;
            }
            BitSet loops = floodFill(new BitSet(), first, isSafe, true);
            if (loops.get(graph.goal)) {
                enter(graph.goal);
                return false;
            }
            loops.and(floodFill(new BitSet(), first, isSafe, false));
            loops.andNot(places);
            loops.stream().forEach(this::enter);
            return !loops.isEmpty();
        }
    }
}
