package dev.parlour.core.view;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle on the ground of a {@link Scene}. Seen from above, x increases to the right and y downwards. Instances
 * are immutable.
 */
public final class Region {
    private final double x;
    private final double y;
    private final double width;
    private final double depth;

    private Region(double x, double y, double width, double depth) {
        if (!Double.isFinite(x + y + width + depth) || width < 0 || depth < 0) {
            throw new IllegalArgumentException("A region cannot be " + width + " by " + depth + " at " + x + ", " + y);
        }
        this.x = x;
        this.y = y;
        this.width = width;
        this.depth = depth;
    }

    /**
     * Returns the region with the given minimum corner and size.
     *
     * @throws IllegalArgumentException if a number is not finite, or the size is negative
     */
    public static Region of(double x, double y, double width, double depth) {
        return new Region(x, y, width, depth);
    }

    /** Returns the minimum x coordinate. */
    public double x() {
        return x;
    }

    /** Returns the minimum y coordinate. */
    public double y() {
        return y;
    }

    /** Returns its size along x. */
    public double width() {
        return width;
    }

    /** Returns its size along y. */
    public double depth() {
        return depth;
    }

    /** Returns whether this region overlaps another. Regions that only touch at an edge do not overlap. */
    public boolean overlaps(Region other) {
        return x < other.x + other.width && other.x < x + width && y < other.y + other.depth && other.y < y + depth;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Region that
                && Double.compare(x, that.x) == 0
                && Double.compare(y, that.y) == 0
                && Double.compare(width, that.width) == 0
                && Double.compare(depth, that.depth) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, y, width, depth);
    }

    /** Returns the size and position, such as {@code "20 by 10 at 0, 5"}. */
    @Override
    public String toString() {
        return Lengths.text(width) + " by " + Lengths.text(depth) + " at " + Lengths.text(x) + ", " + Lengths.text(y);
    }
}
