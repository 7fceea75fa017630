package dev.parlour.simcity.space;

/**
 * A point on the ground.
 *
 * @param x metres along the game space's width
 * @param y metres along its depth
 */
public record FlatPosition(double x, double y) implements Position {
    /**
     * Rounds each coordinate to the micrometre.
     *
     * @throws IllegalArgumentException if one is NaN, or further than 1,000 km from the origin
     */
    public FlatPosition {
        x = Metres.coordinate("x", x);
        y = Metres.coordinate("y", y);
    }

    /** Returns text such as {@code "40, 10"}. */
    @Override
    public String toString() {
        return Metres.text(x) + ", " + Metres.text(y);
    }
}
