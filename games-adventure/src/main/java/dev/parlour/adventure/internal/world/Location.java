package dev.parlour.adventure.internal.world;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A location in the world.
 *
 * @param objects the ids of the objects that lie here at the start
 * @param scenery what can be examined here, but not carried
 * @param exits at most one for each direction, kept in the menu's order
 * @param lock what guards every way in
 */
public record Location(
        String id,
        String name,
        String description,
        List<String> objects,
        List<Thing> scenery,
        List<Exit> exits,
        Optional<Lock> lock,
        Map<String, String> descriptions)
        implements Named {

    /** Makes a location whose description never changes. */
    public Location(
            String id,
            String name,
            String description,
            List<String> objects,
            List<Thing> scenery,
            List<Exit> exits,
            Optional<Lock> lock) {
        this(id, name, description, objects, scenery, exits, lock, Map.of());
    }

    public Location {
        objects = List.copyOf(objects);
        scenery = List.copyOf(scenery);
        exits = exits.stream().sorted(Comparator.comparing(Exit::direction)).toList();
    }

    /** Returns the exit in a direction, if there is one. */
    public Optional<Exit> exit(Direction direction) {
        return exits.stream().filter(exit -> exit.direction() == direction).findFirst();
    }
}
