package dev.parlour.adventure.internal.world;

import java.util.List;
import java.util.Map;

/**
 * An object that a player can carry, or a piece of scenery. Its texts may be empty.
 *
 * @param detail what examining it adds to the description
 * @param topics what it can be asked about, which makes it a person
 * @param teaches the word that examining it teaches, in lower case
 */
public record Thing(
        String id,
        String name,
        String description,
        String detail,
        boolean light,
        String teaches,
        Map<String, String> descriptions,
        List<Topic> topics)
        implements Named {

    /** Makes a thing that never changes, and has nothing to say. */
    public Thing(String id, String name, String description, String detail, boolean light, String teaches) {
        this(id, name, description, detail, light, teaches, Map.of(), List.of());
    }

    /** Makes a thing with no secret. */
    public Thing(String id, String name, String description) {
        this(id, name, description, "", false, "");
    }
}
