package dev.parlour.adventure.internal.world;

import java.util.List;

/**
 * The conditions for using an exit or entering a location. All must be met, and an empty one is always met.
 *
 * @param needs the ids of the objects, all of which must be carried
 * @param dark whether a light must be carried
 * @param word what must have been said, in lower case
 * @param hidden the id of the thing that must have been examined; until then the exit is not there at all
 * @param after the ids of the actions that must have been done
 * @param before the ids of the actions that must not have been done
 * @param without the ids of the objects that must not be carried
 * @param blocked what a stopped player reads; empty if the world leaves that to the engine
 */
public record Lock(
        List<String> needs,
        boolean dark,
        String word,
        String hidden,
        String blocked,
        List<String> after,
        List<String> before,
        List<String> without) {

    /** Makes a lock that, once open, stays open. */
    public Lock(List<String> needs, boolean dark, String word, String hidden, String blocked) {
        this(needs, dark, word, hidden, blocked, List.of(), List.of(), List.of());
    }

    public Lock {
        needs = List.copyOf(needs);
    }

    /** Makes a lock that only needs objects. */
    public Lock(List<String> needs, String blocked) {
        this(needs, false, "", "", blocked);
    }

    /** Returns whether it has any condition other than being hidden. */
    public boolean hasCondition() {
        return !needs.isEmpty()
                || dark
                || !word.isEmpty()
                || !after.isEmpty()
                || !before.isEmpty()
                || !without.isEmpty();
    }
}
