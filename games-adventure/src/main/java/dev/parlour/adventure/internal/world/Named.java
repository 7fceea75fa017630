package dev.parlour.adventure.internal.world;

/** What a player can refer to: a thing or a place. */
public sealed interface Named permits Location, Thing {
    /** Returns what the world file calls it. */
    String id();

    /** Returns what the player calls it, which others may share. */
    String name();
}
