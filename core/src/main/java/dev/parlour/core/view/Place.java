package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One place of a {@link PlaceMap}. */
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

    /** Returns a place on a square of the grid. Rows grow southwards, columns eastwards, and both may be negative. */
    public static Place of(String id, String name, int row, int column) {
        return new Place(id, name, row, column, false, null);
    }

    /** Returns a copy marked as where the player is, which front ends keep in sight. */
    public Place current() {
        return new Place(id, name, row, column, true, click);
    }

    /** Returns a copy that sends this line when it is clicked. */
    public Place withClick(String command) {
        return new Place(id, name, row, column, current, requireNonNull(command, "command"));
    }

    /** Returns what links call it. */
    public String id() {
        return id;
    }

    /** Returns what the player reads. */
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

    /** Returns the line that a click sends, if any. */
    public Optional<String> click() {
        return Optional.ofNullable(click);
    }
}
