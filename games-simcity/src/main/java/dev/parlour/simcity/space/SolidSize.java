package dev.parlour.simcity.space;

/**
 * The size of a solid item, measured in cubic metres.
 *
 * @param width metres along x
 * @param depth metres along y
 * @param height metres along z
 */
public record SolidSize(double width, double depth, double height) implements Size {
    /**
     * Rounds each side to the micrometre.
     *
     * @throws IllegalArgumentException unless each is from a micrometre to 1,000 km
     */
    public SolidSize {
        width = Metres.side("width", width);
        depth = Metres.side("depth", depth);
        height = Metres.side("height", height);
    }

    /** Returns the volume in cubic metres. */
    public double volume() {
        return width * depth * height;
    }

    /** Returns text such as {@code "4 × 4 × 8 m = 128 m³"}. */
    @Override
    public String toString() {
        return Metres.text(width) + " × " + Metres.text(depth) + " × " + Metres.text(height) + " m = "
                + Metres.text(width, depth, height) + " m³";
    }
}
