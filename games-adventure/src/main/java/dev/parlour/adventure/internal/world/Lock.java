package dev.parlour.adventure.internal.world;

import java.util.List;

/**
 * What stops a player. Every part must be met; an empty one asks nothing.
 *
 * @param needs the ids of the objects, all of which must be carried
 * @param dark whether a light must be carried
 * @param word what must have been said, in lower case
 * @param hidden the id of the thing that must have been examined; until then the exit is not there at all
 * @param blocked what a stopped player reads; empty if the world leaves that to the engine
 */
public record Lock(List<String> needs, boolean dark, String word, String hidden, String blocked) {
    public Lock {
        needs = List.copyOf(needs);
    }

    /** Makes a lock that only needs objects. */
    public Lock(List<String> needs, String blocked) {
        this(needs, false, "", "", blocked);
    }

    /** Returns whether it asks for anything once the exit has been found. */
    public boolean hasCondition() {
        return !needs.isEmpty() || dark || !word.isEmpty();
    }
}
