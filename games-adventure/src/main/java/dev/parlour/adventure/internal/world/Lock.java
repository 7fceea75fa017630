package dev.parlour.adventure.internal.world;

import java.util.List;

/**
 * What stops a player who does not carry the right objects.
 *
 * @param needs the ids of the objects, all of which must be carried
 * @param blocked what a player without them reads; empty if the world leaves that to the engine
 */
public record Lock(List<String> needs, String blocked) {
    public Lock {
        needs = List.copyOf(needs);
    }
}
