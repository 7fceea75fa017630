package dev.parlour.adventure.internal.world;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A whole world. Whoever builds one makes sure that every id in it names something. Both maps are keyed by id and keep
 * the author's order. The intro, the victory and the goal may be empty. Objects and scenery share one set of ids.
 */
public record WorldDefinition(
        String title,
        String intro,
        String start,
        String goal,
        String victory,
        Map<String, Location> locations,
        Map<String, Thing> objects) {
    public WorldDefinition {
        locations = Collections.unmodifiableMap(new LinkedHashMap<>(locations));
        objects = Collections.unmodifiableMap(new LinkedHashMap<>(objects));
    }

    /** Returns the location with an id that this world uses. */
    public Location location(String id) {
        return requireNonNull(locations.get(id), id);
    }

    /** Returns the object with an id that this world uses. */
    public Thing object(String id) {
        return requireNonNull(objects.get(id), id);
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
        return Stream.concat(exit.locks().stream(), location(exit.to()).lock().stream())
                .toList();
    }
}
