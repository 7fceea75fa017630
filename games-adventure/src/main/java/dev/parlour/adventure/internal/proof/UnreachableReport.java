package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.LockGraph.Edge;
import dev.parlour.adventure.internal.proof.LockGraph.Token;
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
import java.util.stream.Stream;

/** Says in an author's words what can never be reached, and why. */
final class UnreachableReport {
    private static final int MAX_NAMED = 8;

    private final LockGraph graph;
    private final Reachability.Reachable best;

    UnreachableReport(LockGraph graph, Reachability reachability) throws SearchBudget.Exhausted {
        this.graph = graph;
        this.best = reachability.upperBound(graph.start());
    }

    List<Finding> unreachable() {
        Set<String> found = new HashSet<>();
        best.places().stream()
                .forEach(place -> found.addAll(graph.places.get(place).objects()));
        List<String> places = graph.places.stream()
                .filter(place -> !best.places().get(graph.number(place.id())))
                .map(Location::name)
                .toList();
        List<String> objects = graph.world.objects().values().stream()
                .filter(object -> !found.contains(object.id()))
                .map(Thing::name)
                .toList();
        return Stream.of(warning("Places", places), warning("Objects", objects))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Returns whether the goal could be reached if every one-way exit could be taken back. */
    boolean onlyOneWayExitsBlockGoal() {
        return best.places().get(graph.goal);
    }

    /** Explains what shuts the goal off: the doors before it, then the doors before what those need, and so on. */
    List<String> causes() {
        List<Edge> doors = new ArrayList<>(doorsBefore(graph.goal));
        if (doors.isEmpty()) {
            return List.of("No exits lead to " + name(graph.goal) + " from the start. Add one.");
        }
        List<String> causes = new ArrayList<>();
        for (int next = 0; next < doors.size(); next++) {
            Edge door = doors.get(next);
            for (int token : door.needs().stream().toArray()) {
                if (best.held().get(token)) {
                    continue;
                }
                BitSet sources = sourcesOf(graph.tokens.get(token));
                // A word can be learnt and yet unsaid, if its door is hidden. Then the hiding is the cause.
                if (!sources.intersects(best.places())) {
                    causes.add(
                            "The " + name(door) + " needs " + explain(graph.tokens.get(token), sources, door, doors));
                }
                if (causes.size() == MAX_NAMED) {
                    return causes;
                }
            }
        }
        return causes;
    }

    /** Says what a door needs and where that is. Any other doors that keep it are added to those to explain. */
    private String explain(Token token, BitSet sources, Edge door, List<Edge> toExplain) {
        if (token.kind() == Token.Kind.LIGHT && graph.world.things().noneMatch(Thing::light)) {
            return "a light, and no object is one. Give an object \"light: true\".";
        }
        if (sources.isEmpty()) {
            return name(token) + ", which is nowhere. Put it in a location.";
        }
        int source = sources.nextSetBit(0);
        String where = name(token) + ", which is in " + name(source);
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

    /** Returns the ways, nearest first, at which a player is stopped who makes for a place that is out of reach. */
    private List<Edge> doorsBefore(int place) {
        List<Edge> doors = new ArrayList<>();
        BitSet seen = new BitSet();
        seen.set(place);
        Deque<Integer> open = new ArrayDeque<>(List.of(place));
        while (!open.isEmpty()) {
            for (Edge edge : graph.edgesInto.get(open.remove())) {
                if (best.places().get(edge.from())) {
                    doors.add(edge);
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
        Predicate<Thing> gives = switch (token.kind()) {
            case CARRIED, EXAMINED -> thing -> thing.id().equals(token.subject());
            case LIGHT -> Thing::light;
            case SAID -> thing -> thing.teaches().equals(token.subject());
        };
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
            case CARRIED -> "\"" + graph.world.object(token.subject()).name() + "\"";
            case LIGHT -> "a light";
            case EXAMINED -> "a look at \"" + graph.world.thing(token.subject()).name() + "\"";
            case SAID -> "the word \"" + token.subject() + "\", from a thing";
        };
    }

    private String name(Edge edge) {
        return "way " + edge.move().subject() + " from " + name(edge.from());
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
}
