package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.LockGraph.Edge;
import dev.parlour.adventure.internal.proof.LockGraph.SearchState;
import dev.parlour.adventure.internal.proof.RouteSearch.Node;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.core.Finding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Checks a world for its author. It passes only with a proof that it can be won from every state that can be reached. */
public final class WorldChecker {
    /** The work for a search that an author asks for. */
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
            String fix = "use fewer one-way exits, or fewer keys that can be found in any order.";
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
                    "The world has no goal, so it can be explored but not won. Add \"goal:\" with a location's id"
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
                        report.onlyOneWayExitsBlockGoal() ? List.of(explainOneWayExits()) : report.causes();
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

    /** Shows, if the work allows, the first move after which no way back from later exits would help. */
    private String explainOneWayExits() {
        String cause = "One-way exits keep a player from getting all that it takes on one walk. ";
        Reachability reachability = new Reachability(graph, new SearchBudget(work));
        BitSet beyond = new BitSet();
        graph.edgesFrom.stream()
                .flatMap(List::stream)
                .filter(edge -> !reachability.isTwoWay(edge))
                .forEach(edge -> beyond.set(edge.to()));
        try {
            Node last = new RouteSearch(graph, new SearchBudget(work))
                    .shortest(
                            graph.start(),
                            beyond,
                            state -> !reachability.upperBound(state).places().get(graph.goal))
                    .orElseThrow();
            return cause + describeStranding(last) + ". The last can't be taken back. Add a way back.";
        } catch (SearchBudget.Exhausted cutOff) {
            return cause + "Add a way back.";
        }
    }

    /**
     * A winnable game can only be spoilt by a move that can't be taken back. Such a move is harmless if the least that
     * anyone holds after it wins. Only if some are left are the states searched one by one.
     */
    private Optional<String> findDeadEnd() throws SearchBudget.Exhausted {
        Reachability reachability = new Reachability(graph, new SearchBudget(work * REACHABILITY_WORK_FACTOR));
        BitSet suspects = new BitSet();
        for (List<Edge> edges : graph.edgesFrom) {
            for (Edge edge : edges) {
                if (!suspects.get(edge.to())
                        && !reachability.isTwoWay(edge)
                        && !reachability.canWin(new SearchState(edge.to(), reachability.heldAfter(edge)))) {
                    suspects.set(edge.to());
                }
            }
        }
        if (suspects.isEmpty()) {
            return Optional.empty();
        }
        return new RouteSearch(graph, new SearchBudget(work))
                .shortest(graph.start(), suspects, state -> !reachability.canWin(state))
                .map(step -> describeStranding(step) + ". The last can't be taken back, and then the goal is out "
                        + "of reach. Add a way back, or lock that exit with what is needed beyond it.");
    }

    private String describeStranding(Node last) {
        return "These moves strand the player in "
                + graph.places.get(last.state().place()).name() + ": " + commands(last.route(graph));
    }

    private String commands(List<Plan.Step> steps) {
        return steps.stream().map(this::command).collect(Collectors.joining(", "));
    }

    /** A walkthrough is typed as it stands, so a thing gets a noun that fits nothing else that may be in sight. */
    private String command(Plan.Step step) {
        WorldDefinition world = graph.world;
        String subject = step.move().subject();
        return switch (step.move().kind()) {
            case GO -> subject;
            case SAY -> "say " + subject;
            case EXAMINE -> {
                List<Thing> inSight = new ArrayList<>(world.objects().values());
                inSight.addAll(world.location(step.location()).scenery());
                yield "examine " + Nouns.unambiguousName(world.thing(subject), inSight);
            }
        };
    }
}
