package dev.parlour.core;

import static java.util.Objects.requireNonNull;

/** A world's id, title and other metadata, which the host needs before the world is chosen. Instances are immutable. */
public final class WorldInfo {
    private final String gameId;
    private final String id;
    private final String title;
    private final String blurb;
    private final int order;
    private final boolean forNewcomers;

    private WorldInfo(String gameId, String id, String title, String blurb, int order, boolean forNewcomers) {
        this.gameId = Ids.checked(gameId);
        this.id = Ids.checked(id);
        this.title = requireNonNull(title, "title");
        this.blurb = requireNonNull(blurb, "blurb");
        this.order = order;
        this.forNewcomers = forNewcomers;
    }

    /**
     * Returns the metadata for a world of the given game, with the sort order 1000.
     *
     * @param id the world's id, which has the form of a {@linkplain GameInfo#of game id}
     * @param blurb a one-sentence description for the menu
     * @throws IllegalArgumentException if either id is invalid
     */
    public static WorldInfo of(String gameId, String id, String title, String blurb) {
        return new WorldInfo(gameId, id, title, blurb, 1000, false);
    }

    /**
     * Returns a copy with the given sort order. The menus list the lowest first, and break ties by the order in the
     * services file.
     */
    public WorldInfo withOrder(int order) {
        return new WorldInfo(gameId, id, title, blurb, order, forNewcomers);
    }

    /**
     * Returns a copy that the menus recommend until the player has won any world of the game. Use it for a tutorial.
     * The sort order is unchanged, so {@code parlour play GAME} still starts the first world. It has no effect on a
     * level pack.
     *
     * @since API 2
     */
    public WorldInfo forNewcomers() {
        return new WorldInfo(gameId, id, title, blurb, order, true);
    }

    /**
     * Returns whether the menus {@linkplain #forNewcomers recommend} this world to new players.
     *
     * @since API 2
     */
    public boolean isForNewcomers() {
        return forNewcomers;
    }

    /**
     * Returns the metadata for one level of the pack that this object describes. The level's id is the pack's id
     * followed by the number, such as {@code tiny-3}.
     *
     * @param number the level's position in the pack, counted from 1
     * @throws IllegalArgumentException if the resulting id is longer than 64 characters
     * @since API 2
     */
    public WorldInfo level(int number, String title, String blurb) {
        return new WorldInfo(gameId, id + "-" + number, title, blurb, order, false);
    }

    /** Returns the id of the game that this world belongs to. */
    public String gameId() {
        return gameId;
    }

    /** Returns the id that names the world on the command line. */
    public String id() {
        return id;
    }

    /** Returns the title shown in the menu. */
    public String title() {
        return title;
    }

    /** Returns the description shown with the title. */
    public String blurb() {
        return blurb;
    }

    /** Returns the sort order. */
    public int order() {
        return order;
    }

    @Override
    public String toString() {
        return title + " (" + gameId + " " + id + ")";
    }
}
