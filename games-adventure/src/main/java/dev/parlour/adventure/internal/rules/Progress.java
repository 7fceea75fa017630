package dev.parlour.adventure.internal.rules;

import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.world.Location;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** All that the player has done. Everything is known by its id. */
public final class Progress {
    private final Set<String> visited;
    private final Set<String> carried;
    private final Set<String> examined = new LinkedHashSet<>();
    private final Set<String> said = new LinkedHashSet<>();
    private String location;
    private long moves;

    public Progress(String location, long moves, Collection<String> visited, Collection<String> carried) {
        this.location = location;
        this.moves = moves;
        this.visited = new LinkedHashSet<>(visited);
        this.carried = new LinkedHashSet<>(carried);
    }

    static Progress startingAt(Location start) {
        return new Progress(start.id(), 0, List.of(start.id()), start.objects());
    }

    /** Enters a location, and returns the objects that were picked up there. */
    List<String> moveTo(Location destination) {
        location = destination.id();
        moves++;
        visited.add(location);
        List<String> found = new ArrayList<>();
        for (String object : destination.objects()) {
            if (carried.add(object)) {
                found.add(object);
            }
        }
        return found;
    }

    /** Notes a look at a thing, and returns whether it was the first. */
    boolean examine(String thing) {
        return examined.add(thing);
    }

    void say(String word) {
        said.add(word);
        countMove();
    }

    void countMove() {
        moves++;
    }

    /** Takes up secrets that were found earlier, without counting them again. */
    void restoreSecrets(Collection<String> things, Collection<String> words) {
        examined.addAll(things);
        said.addAll(words);
    }

    public Set<String> examined() {
        return Collections.unmodifiableSet(examined);
    }

    Set<String> said() {
        return Collections.unmodifiableSet(said);
    }

    /** Returns a copy of what decides whether the game can be won. */
    Plan.Position position() {
        return new Plan.Position(location, List.copyOf(carried), List.copyOf(examined), List.copyOf(said));
    }

    String location() {
        return location;
    }

    long moves() {
        return moves;
    }

    /** Returns the locations in the order they were first entered, on which the map's layout depends. */
    public Set<String> visited() {
        return Collections.unmodifiableSet(visited);
    }

    /** Returns the objects in the order they were picked up. */
    public Set<String> carried() {
        return Collections.unmodifiableSet(carried);
    }
}
