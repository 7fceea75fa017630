package dev.parlour.adventure.internal.world;

import java.util.List;

/**
 * One way out of a location. A two-way passage is two exits.
 *
 * @param to the id of the location that it leads to
 * @param locks those of the passage itself; {@link WorldDefinition#locksOn} adds the destination's
 */
public record Exit(Direction direction, String to, List<Lock> locks) {
    public Exit {
        locks = List.copyOf(locks);
    }
}
