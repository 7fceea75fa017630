package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An exit from a place on a {@link PlaceMap}. Instances are immutable. */
public final class Link {
    private final String from;
    private final @Nullable String to;
    private final String label;
    private final int rowStep;
    private final int columnStep;
    private final boolean locked;
    private final boolean oneWay;

    private Link(
            String from,
            @Nullable String to,
            String label,
            int rowStep,
            int columnStep,
            boolean locked,
            boolean oneWay) {
        this.from = requireNonNull(from, "from");
        this.to = to;
        this.label = requireNonNull(label, "label");
        this.rowStep = Integer.signum(rowStep);
        this.columnStep = Integer.signum(columnStep);
        this.locked = locked;
        this.oneWay = oneWay;
    }

    /**
     * Returns an unexplored exit, which is drawn as a short stub. The steps give its direction: north is -1, 0 and
     * south-east is 1, 1. Use 0, 0 for an exit with no compass direction, such as up, which is shown by its label.
     *
     * @param from the id of the place that it leaves
     * @param label a one-word name for the exit, such as {@code north}
     */
    public static Link of(String from, String label, int rowStep, int columnStep) {
        return new Link(from, null, label, rowStep, columnStep, false, false);
    }

    /** Returns a copy that leads to the place with the given id. */
    public Link leadingTo(String to) {
        return new Link(from, requireNonNull(to, "to"), label, rowStep, columnStep, locked, oneWay);
    }

    /** Returns a copy marked as locked. */
    public Link locked() {
        return new Link(from, to, label, rowStep, columnStep, true, oneWay);
    }

    /** Returns a copy marked as one-way. */
    public Link oneWay() {
        return new Link(from, to, label, rowStep, columnStep, locked, true);
    }

    /** Returns the id of the place that it leaves. */
    public String from() {
        return from;
    }

    /** Returns the id of the place that it leads to, or empty if it is unexplored. */
    public Optional<String> to() {
        return Optional.ofNullable(to);
    }

    /** Returns the name of the exit. */
    public String label() {
        return label;
    }

    /** Returns -1 if the exit leads north, 1 if it leads south, and otherwise 0. */
    public int rowStep() {
        return rowStep;
    }

    /** Returns -1 if the exit leads west, 1 if it leads east, and otherwise 0. */
    public int columnStep() {
        return columnStep;
    }

    /** Returns whether it is locked. */
    public boolean isLocked() {
        return locked;
    }

    /** Returns whether it is one-way. */
    public boolean isOneWay() {
        return oneWay;
    }
}
