package dev.parlour.adventure.internal.world;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An immutable world. Its creator must ensure that every id in it is defined. The maps are keyed by id and keep the
 * author's order. The intro, the victory and the goal may be empty. Objects and scenery share one set of ids. The goal
 * is a location or an action, and its id is never both.
 */
public record WorldDefinition(
        String title,
        String intro,
        String start,
        String goal,
        String victory,
        Map<String, Location> locations,
        Map<String, Thing> objects,
        Map<String, Action> actions) {

    /** Makes a world without actions. */
    public WorldDefinition(
            String title,
            String intro,
            String start,
            String goal,
            String victory,
            Map<String, Location> locations,
            Map<String, Thing> objects) {
        this(title, intro, start, goal, victory, locations, objects, Map.of());
    }

    public WorldDefinition {
        locations = Collections.unmodifiableMap(new LinkedHashMap<>(locations));
        objects = Collections.unmodifiableMap(new LinkedHashMap<>(objects));
        actions = Collections.unmodifiableMap(new LinkedHashMap<>(actions));
    }

    /** Returns the location with an id that this world uses. */
    public Location location(String id) {
        return requireNonNull(locations.get(id), id);
    }

    /** Returns the object with an id that this world uses. */
    public Thing object(String id) {
        return requireNonNull(objects.get(id), id);
    }

    /** Returns the action with an id that this world uses. */
    public Action action(String id) {
        return requireNonNull(actions.get(id), id);
    }

    /** Returns the object or the piece of scenery with an id that this world uses. */
    public Thing thing(String id) {
        return things().filter(thing -> thing.id().equals(id)).findFirst().orElseThrow();
    }

    /** Returns the objects, and then all scenery. */
    public Stream<Thing> things() {
        return Stream.concat(
                objects.values().stream(), locations.values().stream().flatMap(place -> place.scenery().stream()));
    }

    /** Returns the locks that a player meets on taking an exit: the passage's, then the destination's. */
    public List<Lock> locksOn(Exit exit) {
        Optional<Lock> entrance = location(exit.to()).lock();
        return entrance.isEmpty()
                ? exit.locks()
                : Stream.concat(exit.locks().stream(), entrance.stream()).toList();
    }
}
