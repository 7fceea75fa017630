package dev.parlour.adventure.internal.world;

/**
 * An object that a player can carry, or a piece of scenery. Its texts may be empty.
 *
 * @param detail what examining it adds to the description
 * @param teaches the word that examining it teaches, in lower case
 */
public record Thing(String id, String name, String description, String detail, boolean light, String teaches)
        implements Named {

    /** Makes a thing with no secret. */
    public Thing(String id, String name, String description) {
        this(id, name, description, "", false, "");
    }
}
