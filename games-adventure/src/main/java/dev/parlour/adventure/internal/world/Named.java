package dev.parlour.adventure.internal.world;

import java.util.Map;
import java.util.Set;

/** What a player can refer to: a thing or a place. */
public sealed interface Named permits Location, Thing {
    /** Returns its id in the world file. */
    String id();

    /** Returns the name that the player sees, which need not be unique. */
    String name();

    /** Returns its description at the start, which may be empty. */
    String description();

    /** Returns the description after each action that changes it, by the action's id. */
    Map<String, String> descriptions();

    /** Returns its description once these actions are done. Of several that apply, the last one listed counts. */
    default String descriptionAfter(Set<String> done) {
        return descriptions().entrySet().stream()
                .filter(change -> done.contains(change.getKey()))
                .map(Map.Entry::getValue)
                .reduce(description(), (earlier, later) -> later);
    }
}
