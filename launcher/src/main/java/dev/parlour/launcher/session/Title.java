package dev.parlour.launcher.session;

/**
 * What is being played.
 *
 * @param world empty in a game without worlds
 */
public record Title(String game, String world, long seed) {

    /** Returns the game and the world. */
    public String name() {
        return world.isEmpty() ? game : game + ": " + world;
    }

    /** Returns the game, the world and the seed. */
    public String text() {
        return name() + " (seed " + seed + ")";
    }
}
