package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.Maze.Token;
import dev.parlour.adventure.internal.proof.Maze.Way;
import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Finding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Says in an author's words what can never be reached, and why. */
final class Obstacles {
    private static final int MOST_NAMED = 8;

    private final Maze maze;
    private final Reach reach;
    private final Reach.Swept best;

    Obstacles(Maze maze, Reach reach) throws Budget.Spent {
        this.maze = maze;
        this.reach = reach;
        this.best = reach.atBest(maze.start());
    }

    List<Finding> unreachable() {
        Set<String> found = new HashSet<>();
        best.places().stream()
                .forEach(place -> found.addAll(maze.places.get(place).objects()));
        List<String> places = maze.places.stream()
                .filter(place -> !best.places().get(maze.number(place.id())))
                .map(Location::name)
                .toList();
        List<String> objects = maze.atlas.objects().values().stream()
                .filter(object -> !found.contains(object.id()))
                .map(Thing::name)
                .toList();
        return Stream.of(warning("Places", places), warning("Objects", objects))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Explains a world that is known to be unwinnable. */
    List<Finding> causes() throws Budget.Spent {
        String lead = "The goal can't be reached. ";
        BitSet everything = new BitSet();
        everything.set(0, maze.tokens.size());
        if (best.places().get(maze.goal)) {
            return List.of(Finding.error(
                    lead + "One-way exits keep a player from getting all that it takes on one walk. Add a way back."));
        }
        if (!reach.flood(maze.start().place(), everything, true).get(maze.goal)) {
            return List.of(Finding.error(
                    lead + "No exits lead to " + maze.places.get(maze.goal).name() + " from the start. Add one."));
        }
        List<Finding> causes = new ArrayList<>();
        for (int place : best.places().stream().toArray()) {
            for (Way way : maze.out.get(place)) {
                if (!best.places().get(way.to()) && causes.size() < MOST_NAMED) {
                    int missing = way.needs().stream()
                            .filter(token -> !best.held().get(token))
                            .findFirst()
                            .orElseThrow();
                    causes.add(Finding.error(lead + "The way " + way.deed().subject() + " from "
                            + maze.places.get(place).name() + " needs "
                            + explain(maze.tokens.get(missing), reach.flood(way.to(), everything, true))));
                }
            }
        }
        return causes;
    }

    private String explain(Token token, BitSet beyond) {
        String subject = token.subject();
        return switch (token.sort()) {
            case CARRIED ->
                "\"" + maze.atlas.object(subject).name() + "\""
                        + where(thing -> thing.id().equals(subject), beyond);
            case LIGHT -> "a light" + where(Thing::light, beyond);
            case EXAMINED ->
                "a look at \"" + subject + "\"" + where(thing -> thing.id().equals(subject), beyond);
            case SAID ->
                "the word \"" + subject + "\", from a thing"
                        + where(thing -> thing.teaches().equals(subject), beyond);
        };
    }

    private String where(Predicate<Thing> wanted, BitSet beyond) {
        return maze.places.stream()
                .filter(place -> Stream.concat(
                                place.objects().stream().map(maze.atlas::object), place.scenery().stream())
                        .anyMatch(wanted))
                .findFirst()
                .map(place -> ", which is in " + place.name()
                        + (beyond.get(maze.number(place.id())) ? ", behind that door" : ", out of reach")
                        + ". Move it to this side.")
                .orElse(", which is nowhere. Put it in a location.");
    }

    private static Optional<Finding> warning(String what, List<String> names) {
        String more = names.size() > MOST_NAMED ? ", and " + (names.size() - MOST_NAMED) + " more" : "";
        String listed = String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size())));
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(Finding.warning(what + " that can never be reached: " + listed + more + "."));
    }
}
