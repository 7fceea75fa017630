package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A place on a {@link PlaceMap}, such as a room. Instances are immutable. */
public final class Place {
    private final String id;
    private final String name;
    private final int row;
    private final int column;
    private final boolean current;
    private final @Nullable String click;

    private Place(String id, String name, int row, int column, boolean current, @Nullable String click) {
        this.id = requireNonNull(id, "id");
        this.name = requireNonNull(name, "name");
        this.row = row;
        this.column = column;
        this.current = current;
        this.click = click;
    }

    /**
     * Returns a place at a position in the map's grid. Rows increase to the south and columns to the east, and both may
     * be negative.
     */
    public static Place of(String id, String name, int row, int column) {
        return new Place(id, name, row, column, false, null);
    }

    /** Returns a copy marked as the player's location, which the map keeps visible. */
    public Place current() {
        return new Place(id, name, row, column, true, click);
    }

    /** Returns a copy that sends the given command line when it is clicked. */
    public Place withClick(String command) {
        return new Place(id, name, row, column, current, requireNonNull(command, "command"));
    }

    /** Returns the id that links use to refer to this place. */
    public String id() {
        return id;
    }

    /** Returns the name that the player sees. */
    public String name() {
        return name;
    }

    /** Returns its row. */
    public int row() {
        return row;
    }

    /** Returns its column. */
    public int column() {
        return column;
    }

    /** Returns whether the player is here. */
    public boolean isCurrent() {
        return current;
    }

    /** Returns the command line that a click sends, if any. */
    public Optional<String> click() {
        return Optional.ofNullable(click);
    }
}
