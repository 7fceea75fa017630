package dev.parlour.core;

import static java.util.Objects.requireNonNull;

/** What the host knows of a world before it is chosen. Immutable. */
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
     * Describes a world of the game with this id, at order 1000. Its own id has the same form as a game's.
     *
     * @throws IllegalArgumentException if either id is not one that {@link GameInfo#of} takes
     */
    public static WorldInfo of(String gameId, String id, String title, String blurb) {
        return new WorldInfo(gameId, id, title, blurb, 1000, false);
    }

    /** Returns a copy at this place in the list: lowest first, and equal ones as their services file lists them. */
    public WorldInfo withOrder(int order) {
        return new WorldInfo(gameId, id, title, blurb, order, forNewcomers);
    }

    /**
     * Returns a copy that the menus suggest until the player has won a world of its game, as suits a tutorial. It keeps
     * its order, so a command that names no world still starts the first. A pack is never suggested.
     *
     * @since API 2
     */
    public WorldInfo forNewcomers() {
        return new WorldInfo(gameId, id, title, blurb, order, true);
    }

    /**
     * Returns whether the menus suggest it to a new player.
     *
     * @since API 2
     */
    public boolean isForNewcomers() {
        return forNewcomers;
    }

    /**
     * Describes one level of the pack that this describes. Its id is the pack's with the number added: {@code tiny-3}.
     *
     * @param number counted from 1
     * @throws IllegalArgumentException if that id is too long
     * @since API 2
     */
    public WorldInfo level(int number, String title, String blurb) {
        return new WorldInfo(gameId, id + "-" + number, title, blurb, order, false);
    }

    /** Returns the id of the game that it belongs to. */
    public String gameId() {
        return gameId;
    }

    /** Returns the name used on the command line. */
    public String id() {
        return id;
    }

    /** Returns the name shown in the menu. */
    public String title() {
        return title;
    }

    /** Returns the sentence shown with the title. */
    public String blurb() {
        return blurb;
    }

    /** Returns its place in the list. */
    public int order() {
        return order;
    }

    @Override
    public String toString() {
        return title + " (" + gameId + " " + id + ")";
    }
}
