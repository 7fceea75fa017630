package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.RouteSearch.Node;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.core.Finding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Checks a world for its author. It passes only with a proof that it can be won from every state that can be reached. */
public final class WorldChecker {
    /** The search budget for {@code parlour check}. */
    static final long THOROUGH = 40_000_000;

    private static final int REACHABILITY_WORK_FACTOR = 5;

    private final LockGraph graph;
    private final long work;
    private final List<Finding> findings = new ArrayList<>();

    private WorldChecker(WorldDefinition world, long work) {
        this.graph = new LockGraph(world);
        this.work = work;
    }

    /** Returns a walkthrough and the proof as notes, or else errors that give the cause; and warns of what is out of reach. */
    public static List<Finding> check(WorldDefinition world) {
        return check(world, THOROUGH);
    }

    static List<Finding> check(WorldDefinition world, long work) {
        WorldChecker checker = new WorldChecker(world, work);
        try {
            checker.prove();
        } catch (SearchBudget.Exhausted cutOff) {
            String fix =
                    "use fewer one-way exits and actions that close something, or fewer keys that can be found in any order.";
            checker.findings.add(Finding.error("The search was cut off, so it is not proved that the world can always"
                    + " be won. It has too many states: " + fix));
        }
        return List.copyOf(checker.findings);
    }

    private void prove() throws SearchBudget.Exhausted {
        UnreachableReport report = new UnreachableReport(
                graph, new Reachability(graph, new SearchBudget(work * REACHABILITY_WORK_FACTOR)));
        findings.addAll(report.unreachable());
        if (graph.goal < 0) {
            findings.add(Finding.error(
                    "The world has no goal, so it can be explored but not won. Add \"goal:\" with a location's or an action's id"
                            + " or, in a Trizbort map, mark an end room."));
            return;
        }
        if (graph.goal == graph.start().place()) {
            findings.add(Finding.warning("The start is the goal, so the game is won before the first move."));
            return;
        }
        Plan plan = Plan.from(graph, graph.start(), work);
        switch (plan.verdict()) {
            case UNKNOWN -> throw new SearchBudget.Exhausted();
            case CANNOT_WIN -> {
                List<String> causes =
                        report.onlyIrreversibleMovesBlockGoal() ? List.of(explainIrreversibleMoves()) : report.causes();
                findings.add(Finding.error("The goal can't be reached. " + causes.get(0)));
                causes.stream().skip(1).map(Finding::error).forEach(findings::add);
            }
            case SHORTEST, WINS -> {
                findings.add(walkthrough(plan));
                findings.add(findDeadEnd()
                        .map(Finding::error)
                        .orElse(Finding.note("No state that can be reached is a dead end.")));
            }
        }
    }

    private Finding walkthrough(Plan plan) {
        int moves = plan.steps().size();
        String kind = plan.verdict() == Plan.Verdict.SHORTEST
                ? "A shortest walkthrough"
                : "The search for a shortest walkthrough was cut off. A walkthrough";
        return Finding.note("The goal can be reached. " + kind + " has " + moves + (moves == 1 ? " move: " : " moves: ")
                + commands(plan.steps()));
    }

    /** Shows, if the work allows, the first move after which the goal is lost even if no later move closed anything. */
    private String explainIrreversibleMoves() {
        boolean canClose = !graph.risky.isEmpty();
        String cause = canClose
                ? "In whatever order things are done, something is spent, closed or left behind before it is needed. "
                : "One-way exits keep a player from getting all that it takes on one walk. ";
        Reachability reachability = new Reachability(graph, new SearchBudget(work));
        BitSet beyond = new BitSet();
        beyond.set(0, canClose ? graph.places.size() : 0);
        graph.allMoves().stream()
                .filter(edge -> !edge.isLocal() && !reachability.isTwoWay(edge))
                .forEach(edge -> beyond.set(edge.to()));
        Optional<Node> last;
        try {
            last = new RouteSearch(graph, new SearchBudget(work))
                    .shortest(
                            graph.start(),
                            beyond,
                            state -> !reachability.upperBound(state).places().get(graph.goal));
        } catch (SearchBudget.Exhausted cutOff) {
            last = Optional.empty();
        }
        return cause
                + last.map(node -> describeStranding(node) + ". The last can't be taken back. ")
                        .orElse("")
                + (canClose ? "Spend or close less, or add another way." : "Add a way back.");
    }

    /** A winnable game can only be spoilt by an irreversible move. Only if one is suspect are states tried one by one. */
    private Optional<String> findDeadEnd() throws SearchBudget.Exhausted {
        DeadEndSuspects suspects = new DeadEndSuspects(graph, new SearchBudget(work * REACHABILITY_WORK_FACTOR));
        suspects.search();
        if (suspects.places.isEmpty()) {
            return Optional.empty();
        }
        try {
            return new RouteSearch(graph, new SearchBudget(work / 2))
                    .shortest(graph.start(), suspects.places, isLost(work))
                    .map(this::describeDeadEnd);
        } catch (SearchBudget.Exhausted cutOff) {
            return new RouteSearch(graph, new SearchBudget(work))
                    .towards(
                            suspects.firstHeld, graph.start(), suspects.places, isLost(work * REACHABILITY_WORK_FACTOR))
                    .map(last -> describeDeadEnd(last) + " The search for a shorter list was cut off.");
        }
    }

    private RouteSearch.Condition isLost(long allowed) {
        Reachability reachability = new Reachability(graph, new SearchBudget(allowed));
        return state -> !reachability.canWin(state);
    }

    private String describeDeadEnd(Node last) {
        boolean isWalk = last.edge() != null && last.edge().exit() != null;
        return describeStranding(last) + ". The last can't be taken back, and then the goal is out of reach. "
                + (isWalk
                        ? "Add a way back, or lock that exit with what is needed beyond it."
                        : "Add another way to win, or make that action wait with \"after\" or \"needs\".");
    }

    private String describeStranding(Node last) {
        return "These moves strand the player in "
                + graph.places.get(last.state().place()).name() + ": " + commands(last.route(graph));
    }

    private String commands(List<Plan.Step> steps) {
        return new Walkthrough(graph.world).commands(steps);
    }
}
