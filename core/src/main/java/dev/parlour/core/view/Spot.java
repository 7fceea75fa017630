package dev.parlour.core.view;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A point in a {@link Scene}, in metres with z pointing up. Instances are immutable.
 *
 * @see dev.parlour.core.Reply#pointingAt
 * @since API 2
 */
public final class Spot {
    private final double x;
    private final double y;
    private final double z;

    private Spot(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /**
     * Returns the point with the given coordinates.
     *
     * @throws IllegalArgumentException if a number is not finite
     */
    public static Spot of(double x, double y, double z) {
        return new Spot(Lengths.finite(x), Lengths.finite(y), Lengths.finite(z));
    }

    /** Returns the x coordinate. */
    public double x() {
        return x;
    }

    /** Returns the y coordinate. */
    public double y() {
        return y;
    }

    /** Returns its height above the ground. */
    public double z() {
        return z;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Spot that
                && Double.compare(x, that.x) == 0
                && Double.compare(y, that.y) == 0
                && Double.compare(z, that.z) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, y, z);
    }

    @Override
    public String toString() {
        return Lengths.text(x) + ", " + Lengths.text(y) + ", " + Lengths.text(z);
    }
}
