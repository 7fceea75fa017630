package dev.parlour.simcity.space;

/**
 * The size of a flat item, measured in square metres.
 *
 * @param width metres along x
 * @param depth metres along y
 */
public record FlatSize(double width, double depth) implements Size {
    /**
     * Rounds each side to the micrometre.
     *
     * @throws IllegalArgumentException unless each is from a micrometre to 1,000 km
     */
    public FlatSize {
        width = Metres.side("width", width);
        depth = Metres.side("depth", depth);
    }

    /** Returns the area in square metres. */
    public double area() {
        return width * depth;
    }

    /** Returns text such as {@code "4 × 2 m = 8 m²"}. */
    @Override
    public String toString() {
        return Metres.text(width) + " × " + Metres.text(depth) + " m = " + Metres.text(width, depth) + " m²";
    }
}
