package dev.parlour.simcity.space;

/**
 * A point in space.
 *
 * @param x metres along the game space's width
 * @param y metres along its depth
 * @param z metres above the ground
 */
public record SolidPosition(double x, double y, double z) implements Position {
    /**
     * Rounds each coordinate to the micrometre.
     *
     * @throws IllegalArgumentException if one is NaN, or further than 1,000 km from the origin
     */
    public SolidPosition {
        x = Metres.coordinate("x", x);
        y = Metres.coordinate("y", y);
        z = Metres.coordinate("z", z);
    }

    /** Returns text such as {@code "40, 10, 0"}. */
    @Override
    public String toString() {
        return Metres.text(x) + ", " + Metres.text(y) + ", " + Metres.text(z);
    }
}
