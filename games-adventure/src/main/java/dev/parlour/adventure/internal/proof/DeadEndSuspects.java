package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.LockGraph.Edge;
import dev.parlour.adventure.internal.proof.LockGraph.SearchState;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Finds the locations that may be dead ends, by searching only over irreversible moves. All states reached by the same
 * risky moves form one stage, which has a lower bound ("least") and an upper bound ("most") on the tokens held. The
 * upper bound decides which moves are possible, and the lower bound whether the game can be won after them. A world
 * with no suspects therefore has no dead end.
 */
final class DeadEndSuspects {
    private static final int WORK_PER_STAGE = 1000;

    /** The bounds on a stage's tokens, and the places where its last risky move may have ended. */
    private record Stage(BitSet least, BitSet entries, BitSet most) {}

    /** The places in which an irreversible move may strand a player. */
    final BitSet places = new BitSet();

    /** The least that is held in the first of the suspect states. */
    final BitSet firstHeld = new BitSet();

    private final LockGraph graph;
    private final SearchBudget budget;
    private final Reachability reachability;
    private final Map<BitSet, Stage> stages = new HashMap<>();
    private final Queue<Stage> open =
            new PriorityQueue<>(Comparator.comparingInt(stage -> stage.least().cardinality()));

    DeadEndSuspects(LockGraph graph, SearchBudget budget) {
        this.graph = graph;
        this.budget = budget;
        this.reachability = new Reachability(graph, budget);
    }

    /** Searches a world that can be won. If it is cut off after a first suspect, every place is one. */
    void search() throws SearchBudget.Exhausted {
        List<Edge> oneWay = graph.allMoves().stream()
                .filter(edge -> !edge.isLocal() && !reachability.isTwoWay(edge))
                .toList();
        if (oneWay.isEmpty() && graph.risky.isEmpty()) {
            return;
        }
        try {
            searchStages(oneWay, new Landmarks(graph, budget));
        } catch (SearchBudget.Exhausted cutOff) {
            if (places.isEmpty()) {
                throw cutOff;
            }
            places.set(0, graph.places.size());
        }
    }

    private void searchStages(List<Edge> oneWay, Landmarks landmarks) throws SearchBudget.Exhausted {
        IdentityHashMap<Edge, BitSet> learnt = heldAfterRiskyMoves(landmarks);
        SearchState start = graph.start();
        reach(start.held(), LockGraph.only(start.place()), start.held());
        while (!open.isEmpty()) {
            Stage stage = open.remove();
            stages.remove(stage.least());
            Reachability.Reachable most = reachability.withoutRisk(stage.entries(), stage.most());
            checkStage(stage, most, oneWay, landmarks);
            for (Edge edge : most.left()) {
                BitSet after = learnt.get(edge);
                if (after != null
                        && edge.requirement().isMet(most.held())
                        && !graph.addsRisk(LockGraph.union(stage.least(), edge.gives()), after)) {
                    int end = edge.isLocal() ? edge.from() : edge.to();
                    reach(
                            LockGraph.union(stage.least(), after),
                            end == LockGraph.ANYWHERE ? most.places() : LockGraph.only(end),
                            LockGraph.union(most.held(), edge.gives()));
                }
            }
        }
    }

    /** All ways into one place, and all ways to do one action, share an answer, so that they lead to one stage. */
    private IdentityHashMap<Edge, BitSet> heldAfterRiskyMoves(Landmarks landmarks) {
        Map<Plan.Move, BitSet> ofAction = new HashMap<>();
        IdentityHashMap<Edge, BitSet> held = new IdentityHashMap<>();
        for (Edge edge : graph.allMoves()) {
            if (edge.gives().intersects(graph.risky) && edge.to() != graph.goal) {
                landmarks.after(edge).ifPresent(after -> {
                    BitSet common = edge.exit() != null
                            ? landmarks.at(edge.to())
                            : ofAction.computeIfAbsent(edge.move(), move -> after);
                    if (edge.exit() == null) {
                        common.and(after);
                    }
                    held.put(edge, common);
                });
            }
        }
        return held;
    }

    private void reach(BitSet least, BitSet entries, BitSet most) throws SearchBudget.Exhausted {
        Stage stage = stages.get(least);
        if (stage == null) {
            budget.spend(WORK_PER_STAGE);
            stage = new Stage(least, new BitSet(), (BitSet) least.clone());
            stages.put(least, stage);
            open.add(stage);
        }
        stage.entries().or(entries);
        stage.most().or(most);
    }

    private void checkStage(Stage stage, Reachability.Reachable most, List<Edge> oneWay, Landmarks landmarks)
            throws SearchBudget.Exhausted {
        BitSet least = stage.least();
        BitSet winning = LockGraph.only(graph.goal);
        for (int entry : stage.entries().stream().toArray()) {
            if (!alwaysWins(entry, least, winning, landmarks)) {
                suspect(entry, LockGraph.union(least, landmarks.at(entry)));
            }
        }
        budget.spend(oneWay.size());
        for (Edge edge : oneWay) {
            if (most.places().get(edge.from())
                    && graph.isSafe(edge, most.held())
                    && !alwaysWins(edge.to(), least, winning, landmarks)) {
                BitSet held = LockGraph.union(least, landmarks.after(edge).orElse(least));
                if (!graph.addsRisk(least, held) && !reachability.canWin(new SearchState(edge.to(), held))) {
                    suspect(edge.to(), held);
                }
            }
        }
    }

    /** Returns whether anyone in a place at this stage can win. If so, so can all who can walk there. */
    private boolean alwaysWins(int place, BitSet least, BitSet winning, Landmarks landmarks)
            throws SearchBudget.Exhausted {
        // A place that takes a risky token which this stage lacks has nobody in it.
        if (winning.get(place) || graph.addsRisk(least, landmarks.at(place))) {
            return true;
        }
        if (!reachability.canWin(new SearchState(place, LockGraph.union(least, landmarks.at(place))))) {
            return false;
        }
        reachability.floodFill(
                winning,
                place,
                edge -> graph.isSafe(edge, least)
                        || graph.isSafe(edge, LockGraph.union(least, landmarks.at(edge.from()))),
                false);
        return true;
    }

    private void suspect(int place, BitSet held) {
        if (places.isEmpty()) {
            firstHeld.or(held);
        }
        places.set(place);
    }
}
