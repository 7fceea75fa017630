package dev.parlour.core.view;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A way out of a place on a {@link PlaceMap}. */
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
     * Returns an unexplored way out, drawn as a stub. North is the step -1, 0 and south-east is 1, 1. A way that lies
     * on no side, such as up, has the step 0, 0 and is shown by its label.
     *
     * @param from the id of its place
     * @param label the way in a word, such as {@code north}
     */
    public static Link of(String from, String label, int rowStep, int columnStep) {
        return new Link(from, null, label, rowStep, columnStep, false, false);
    }

    /** Returns a copy that is known to lead to the place with this id. */
    public Link leadingTo(String to) {
        return new Link(from, requireNonNull(to, "to"), label, rowStep, columnStep, locked, oneWay);
    }

    /** Returns a copy marked as locked. */
    public Link locked() {
        return new Link(from, to, label, rowStep, columnStep, true, oneWay);
    }

    /** Returns a copy marked as having no way back. */
    public Link oneWay() {
        return new Link(from, to, label, rowStep, columnStep, locked, true);
    }

    /** Returns the id of the place that it leaves. */
    public String from() {
        return from;
    }

    /** Returns the id of the place that it leads to; empty while it is unexplored. */
    public Optional<String> to() {
        return Optional.ofNullable(to);
    }

    /** Returns the way in a word. */
    public String label() {
        return label;
    }

    /** Returns -1 if it leaves northwards, 1 if southwards, else 0. */
    public int rowStep() {
        return rowStep;
    }

    /** Returns -1 if it leaves westwards, 1 if eastwards, else 0. */
    public int columnStep() {
        return columnStep;
    }

    /** Returns whether it is locked. */
    public boolean isLocked() {
        return locked;
    }

    /** Returns whether there is no way back. */
    public boolean isOneWay() {
        return oneWay;
    }
}
