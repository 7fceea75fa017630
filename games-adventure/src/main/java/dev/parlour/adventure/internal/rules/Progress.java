package dev.parlour.adventure.internal.rules;

import dev.parlour.adventure.internal.proof.Plan;
import dev.parlour.adventure.internal.world.Action;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Location;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** All that the player has done. Everything is known by its id. */
public final class Progress {
    private record Passage(String from, Direction direction) {}

    private final Set<String> visited;
    private final Set<String> carried;
    private final Set<String> examined = new LinkedHashSet<>();
    private final Set<String> said = new LinkedHashSet<>();
    private final Set<String> done = new LinkedHashSet<>();
    private final Set<String> spent = new LinkedHashSet<>();
    private final Set<Passage> taken = new HashSet<>();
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
        return pickUp(destination.objects());
    }

    /** Notes that the player knows where an exit leads. */
    void noteTaken(String from, Exit exit) {
        taken.add(new Passage(from, exit.direction()));
    }

    /** Returns whether the player has been through an exit, either way, and so knows where it leads. */
    public boolean hasTaken(String from, Exit exit) {
        return taken.contains(new Passage(from, exit.direction()));
    }

    /** Does an action, apart from where it leads, and returns the objects that it handed over. */
    List<String> perform(Action action) {
        done.add(action.id());
        carried.removeAll(action.spends());
        spent.addAll(action.spends());
        moves += action.leads().isEmpty() ? 1 : 0;
        return pickUp(action.gives());
    }

    private List<String> pickUp(List<String> objects) {
        List<String> found = new ArrayList<>();
        for (String object : objects) {
            if (!spent.contains(object) && carried.add(object)) {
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

    /** Restores the secrets from a snapshot, without counting moves. */
    void restoreSecrets(Collection<String> things, Collection<String> words) {
        examined.addAll(things);
        said.addAll(words);
    }

    /** Restores the completed actions from a snapshot, without performing them. */
    void restoreActions(Collection<Action> actions) {
        for (Action action : actions) {
            done.add(action.id());
            spent.addAll(action.spends());
        }
    }

    /** Returns the ids of the actions that have been done. */
    public Set<String> done() {
        return Collections.unmodifiableSet(done);
    }

    public Set<String> examined() {
        return Collections.unmodifiableSet(examined);
    }

    Set<String> said() {
        return Collections.unmodifiableSet(said);
    }

    /** Returns a copy of what decides whether the game can be won. */
    Plan.Position position() {
        return new Plan.Position(
                location, List.copyOf(carried), List.copyOf(examined), List.copyOf(said), List.copyOf(done));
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
