package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.LockGraph.Edge;
import dev.parlour.adventure.internal.proof.Requirement.Option;
import dev.parlour.adventure.internal.proof.Tokens.Token;
import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Finding;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Explains to a world's author what is unreachable, and why. */
final class UnreachableReport {
    private static final int MAX_NAMED = 8;
    private static final String NOWHERE = "can be done nowhere. Check its \"at\" and its \"target\".";

    private final LockGraph graph;
    private final Reachability.Reachable best;

    UnreachableReport(LockGraph graph, Reachability reachability) throws SearchBudget.Exhausted {
        this.graph = graph;
        this.best = reachability.upperBound(graph.start());
    }

    List<Finding> unreachable() {
        Set<String> found = new HashSet<>();
        best.places().stream()
                .filter(place -> place < graph.places.size())
                .forEach(place -> found.addAll(graph.places.get(place).objects()));
        Set<String> possible = graph.allMoves().stream()
                .filter(edge -> isAction(edge)
                        && isInReach(edge)
                        && edge.requirement()
                                .mayBeMet(best.held(), graph.start().held()))
                .map(edge -> edge.move().subject())
                .collect(Collectors.toSet());
        possible.forEach(id -> found.addAll(graph.world.action(id).gives()));
        List<String> actions = graph.world.actions().keySet().stream()
                .filter(id -> !possible.contains(id))
                .toList();
        List<String> places = graph.places.stream()
                .filter(place -> !best.places().get(graph.number(place.id())))
                .map(Location::name)
                .toList();
        List<String> objects = graph.world.objects().values().stream()
                .filter(object -> !found.contains(object.id()))
                .map(Thing::name)
                .toList();
        return Stream.of(warning("Places", places), warning("Objects", objects), warning("Actions", actions))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Returns whether the goal could be reached if every move could be taken back. */
    boolean onlyIrreversibleMovesBlockGoal() {
        return best.places().get(graph.goal);
    }

    /** Explains what shuts the goal off: the doors before it, then the doors before what those need, and so on. */
    List<String> causes() {
        List<Edge> doors = new ArrayList<>(doorsBefore(graph.goal));
        if (doors.isEmpty()) {
            return List.of(
                    graph.goal < graph.places.size()
                            ? "No exits lead to " + name(graph.goal) + " from the start. Add one."
                            : "The action \"" + graph.world.goal() + "\" "
                                    + graph.edgesInto.get(graph.goal).stream()
                                            .findFirst()
                                            .map(edge -> whereItIsDone(edge, doors))
                                            .orElse(NOWHERE));
        }
        List<String> causes = new ArrayList<>();
        for (int next = 0; next < doors.size() && causes.size() < MAX_NAMED; next++) {
            Edge door = doors.get(next);
            String subject = "The " + name(door) + " ";
            if (!isInReach(door)) {
                causes.add(subject + whereItIsDone(door, doors));
            }
            door.requirement().forbids().stream()
                    .filter(graph.start().held()::get)
                    .forEach(token -> causes.add(subject + "can't be passed with " + name(graph.tokens.get(token))
                            + ", which is carried from the start. Add an action that spends it."));
            for (int token : missing(door.requirement())) {
                BitSet sources = sourcesOf(graph.tokens.get(token));
                // A word can be learnt and yet unsaid, if its door is hidden. Then the hiding is the cause.
                if (!sources.intersects(best.places()) || sources.equals(LockGraph.only(graph.goal))) {
                    causes.add(subject + "needs " + explain(graph.tokens.get(token), sources, door, doors));
                }
            }
        }
        return causes.subList(0, Math.min(MAX_NAMED, causes.size()));
    }

    /** Says what a door needs and where that is. Any other doors that keep it are added to those to explain. */
    private String explain(Token token, BitSet sources, Edge door, List<Edge> toExplain) {
        if (token.kind() == Tokens.Kind.LIGHT && graph.world.things().noneMatch(Thing::light)) {
            return "a light, and no object is one. Give an object \"light: true\".";
        }
        if (!sources.isEmpty()) {
            int source = sources.nextSetBit(0);
            return behind(name(token) + ", which is in " + name(source), source, door, toExplain);
        }
        Optional<Edge> giver = graph.allMoves().stream()
                .filter(edge ->
                        isAction(edge) && gives(graph.world.action(edge.move().subject()), token))
                .findFirst();
        if (giver.isEmpty()) {
            return name(token) + ", which "
                    + (token.kind() == Tokens.Kind.DONE || token.kind() == Tokens.Kind.SPENT
                            ? NOWHERE
                            : "is nowhere. Put it in a location.");
        }
        String from = name(token) + (token.kind() == Tokens.Kind.DONE ? "" : ", which takes the " + name(giver.get()));
        if (toExplain.stream().anyMatch(other -> other.move().equals(giver.get().move()))) {
            return from + ".";
        }
        toExplain.add(giver.get());
        return from + ", which can never be done.";
    }

    private boolean gives(Action action, Token token) {
        return switch (token.kind()) {
            case DONE -> action.id().equals(token.subject());
            case SPENT -> action.spends().contains(token.subject());
            default -> action.gives().stream().map(graph.world::object).anyMatch(isSource(token));
        };
    }

    private String whereItIsDone(Edge action, List<Edge> toExplain) {
        return behind("is done in " + name(action.from()), action.from(), action, toExplain);
    }

    /** Appends the reason that a place is unreachable to a phrase about it. */
    private String behind(String where, int source, Edge door, List<Edge> toExplain) {
        List<Edge> doors = doorsBefore(source);
        if (doors.isEmpty()) {
            return where + ". No exits lead there, or only from the goal. Add one.";
        }
        if (doors.contains(door)) {
            return where + ", behind that door. Move it to this side.";
        }
        Edge other = doors.get(0);
        if (toExplain.contains(other)) {
            return where + ", behind the " + name(other) + ". Move it to this side.";
        }
        toExplain.add(other);
        return where + ", behind the " + name(other) + ".";
    }

    /** Returns the edges that block the way to an unreachable place, nearest to that place first. */
    private List<Edge> doorsBefore(int place) {
        List<Edge> doors = new ArrayList<>();
        BitSet seen = new BitSet();
        seen.set(place);
        Deque<Integer> open = new ArrayDeque<>(List.of(place));
        while (!open.isEmpty()) {
            for (Edge edge : graph.edgesInto.get(open.remove())) {
                if (best.places().get(edge.from())) {
                    if (!isAction(edge)
                            || doors.stream().noneMatch(door -> door.move().equals(edge.move()))) {
                        doors.add(edge);
                    }
                } else if (!seen.get(edge.from())) {
                    seen.set(edge.from());
                    open.add(edge.from());
                }
            }
        }
        return doors;
    }

    /** Returns the places with a thing that a token comes from. */
    private BitSet sourcesOf(Token token) {
        Predicate<Thing> gives = isSource(token);

        BitSet sources = new BitSet();
        for (Location place : graph.places) {
            if (place.objects().stream().map(graph.world::object).anyMatch(gives)
                    || place.scenery().stream().anyMatch(gives)) {
                sources.set(graph.number(place.id()));
            }
        }
        return sources;
    }

    private String name(Token token) {
        return switch (token.kind()) {
            case DONE -> "the action \"" + token.subject() + "\"";
            case SPENT -> "\"" + graph.world.object(token.subject()).name() + "\" to be spent";
            case GOT -> "\"" + graph.world.object(token.subject()).name() + "\"";
            case LIGHT -> "a light";
            case EXAMINED -> "a look at \"" + graph.world.thing(token.subject()).name() + "\"";
            case SAID -> "the word \"" + token.subject() + "\", from a thing";
        };
    }

    private String name(Edge edge) {
        return isAction(edge)
                ? "action \"" + edge.move().subject() + "\""
                : "way " + edge.move().subject() + " from " + name(edge.from());
    }

    private String name(int place) {
        return graph.places.get(place).name();
    }

    private static Optional<Finding> warning(String what, List<String> names) {
        String more = names.size() > MAX_NAMED ? ", and " + (names.size() - MAX_NAMED) + " more" : "";
        String listed = String.join(", ", names.subList(0, Math.min(MAX_NAMED, names.size())));
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(Finding.warning(what + " that can never be reached: " + listed + more + "."));
    }

    private static Predicate<Thing> isSource(Token token) {
        return switch (token.kind()) {
            case SPENT, DONE -> thing -> false;
            case GOT, EXAMINED -> thing -> thing.id().equals(token.subject());
            case LIGHT -> Thing::light;
            case SAID -> thing -> thing.teaches().equals(token.subject());
        };
    }

    private static boolean isAction(Edge edge) {
        return edge.move().kind() == Plan.Move.Kind.DO;
    }

    private boolean isInReach(Edge edge) {
        return edge.from() == LockGraph.ANYWHERE || best.places().get(edge.from());
    }

    /** Returns the tokens that a move needs and can never have. Of several that would each do, it takes the last. */
    private int[] missing(Requirement requirement) {
        IntStream options = requirement.clauses().stream()
                .filter(clause ->
                        !Requirement.mayBeMet(clause, best.held(), graph.start().held()))
                .map(clause -> clause.get(clause.size() - 1))
                .mapToInt(Option::has);
        return IntStream.concat(requirement.needs().stream(), options)
                .filter(token -> !best.held().get(token))
                .toArray();
    }
}
