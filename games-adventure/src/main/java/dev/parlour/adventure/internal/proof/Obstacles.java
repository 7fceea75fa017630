package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.Maze.Token;
import dev.parlour.adventure.internal.proof.Maze.Way;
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
final class Obstacles {
    private static final int MOST_NAMED = 8;

    private final Maze maze;
    private final Reach.Swept best;

    Obstacles(Maze maze, Reach reach) throws Budget.Spent {
        this.maze = maze;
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

    /** Returns whether the goal could be reached if every one-way exit could be taken back. */
    boolean areOnlyOneWayExits() {
        return best.places().get(maze.goal);
    }

    /** Explains what shuts the goal off: the doors before it, then the doors before what those need, and so on. */
    List<String> causes() {
        List<Way> doors = new ArrayList<>(doorsBefore(maze.goal));
        if (doors.isEmpty()) {
            return List.of("No exits lead to " + name(maze.goal) + " from the start. Add one.");
        }
        List<String> causes = new ArrayList<>();
        for (int next = 0; next < doors.size(); next++) {
            Way door = doors.get(next);
            for (int token : door.needs().stream().toArray()) {
                if (best.held().get(token)) {
                    continue;
                }
                BitSet homes = homesOf(maze.tokens.get(token));
                // A word can be learnt and yet unsaid, if its door is hidden. Then the hiding is the cause.
                if (!homes.intersects(best.places())) {
                    causes.add("The " + name(door) + " needs " + explain(maze.tokens.get(token), homes, door, doors));
                }
                if (causes.size() == MOST_NAMED) {
                    return causes;
                }
            }
        }
        return causes;
    }

    /** Says what a door needs and where that is. Any other doors that keep it are added to those to explain. */
    private String explain(Token token, BitSet homes, Way door, List<Way> toExplain) {
        if (token.sort() == Token.Sort.LIGHT && maze.atlas.things().noneMatch(Thing::light)) {
            return "a light, and no object is one. Give an object \"light: true\".";
        }
        if (homes.isEmpty()) {
            return name(token) + ", which is nowhere. Put it in a location.";
        }
        int home = homes.nextSetBit(0);
        String where = name(token) + ", which is in " + name(home);
        List<Way> doors = doorsBefore(home);
        if (doors.isEmpty()) {
            return where + ". No exits lead there, or only from the goal. Add one.";
        }
        if (doors.contains(door)) {
            return where + ", behind that door. Move it to this side.";
        }
        Way other = doors.get(0);
        if (toExplain.contains(other)) {
            return where + ", behind the " + name(other) + ". Move it to this side.";
        }
        toExplain.add(other);
        return where + ", behind the " + name(other) + ".";
    }

    /** Returns the ways, nearest first, at which a player is stopped who makes for a place that is out of reach. */
    private List<Way> doorsBefore(int place) {
        List<Way> doors = new ArrayList<>();
        BitSet seen = new BitSet();
        seen.set(place);
        Deque<Integer> open = new ArrayDeque<>(List.of(place));
        while (!open.isEmpty()) {
            for (Way way : maze.in.get(open.remove())) {
                if (best.places().get(way.from())) {
                    doors.add(way);
                } else if (!seen.get(way.from())) {
                    seen.set(way.from());
                    open.add(way.from());
                }
            }
        }
        return doors;
    }

    /** Returns the places with a thing that a token comes from. */
    private BitSet homesOf(Token token) {
        Predicate<Thing> gives = switch (token.sort()) {
            case CARRIED, EXAMINED -> thing -> thing.id().equals(token.subject());
            case LIGHT -> Thing::light;
            case SAID -> thing -> thing.teaches().equals(token.subject());
        };
        BitSet homes = new BitSet();
        for (Location place : maze.places) {
            if (place.objects().stream().map(maze.atlas::object).anyMatch(gives)
                    || place.scenery().stream().anyMatch(gives)) {
                homes.set(maze.number(place.id()));
            }
        }
        return homes;
    }

    private String name(Token token) {
        return switch (token.sort()) {
            case CARRIED -> "\"" + maze.atlas.object(token.subject()).name() + "\"";
            case LIGHT -> "a light";
            case EXAMINED -> "a look at \"" + maze.atlas.thing(token.subject()).name() + "\"";
            case SAID -> "the word \"" + token.subject() + "\", from a thing";
        };
    }

    private String name(Way way) {
        return "way " + way.deed().subject() + " from " + name(way.from());
    }

    private String name(int place) {
        return maze.places.get(place).name();
    }

    private static Optional<Finding> warning(String what, List<String> names) {
        String more = names.size() > MOST_NAMED ? ", and " + (names.size() - MOST_NAMED) + " more" : "";
        String listed = String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size())));
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(Finding.warning(what + " that can never be reached: " + listed + more + "."));
    }
}
