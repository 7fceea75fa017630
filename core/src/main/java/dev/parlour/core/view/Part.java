package dev.parlour.core.view;

import static dev.parlour.core.view.Lengths.finite;
import static dev.parlour.core.view.Lengths.size;

import java.util.Objects;

/**
 * One coloured shape in a {@link Model}. Instances are immutable.
 *
 * <p>Its position and size are fractions of the model's box, from 0 to 1: x runs from back to front, y from side to
 * side, and z upwards. Methods throw {@link IllegalArgumentException} if a number is not finite or a size is negative.
 */
public final class Part {

    /** The shape that fills a part's box. A later release may add shapes. */
    public enum Shape {
        /** A flat rectangle at the bottom of the box. */
        RECTANGLE,
        /** A flat ellipse at the bottom of the box. */
        DISC,
        /** The whole box. */
        BOX,
        /** An upright cylinder. */
        CYLINDER,
        /** An upright cone. */
        CONE,
        /** An ellipsoid. */
        BALL,
        /** A gabled roof whose ridge runs along x. */
        ROOF
    }

    private record Extent(double x, double y, double z) {}

    private final Shape shape;
    private final int rgb;
    private final Extent corner;
    private final Extent size;
    private final double repeatAlong;
    private final double repeatUp;

    private Part(Shape shape, int rgb, Extent corner, Extent size, double repeatAlong, double repeatUp) {
        this.shape = Objects.requireNonNull(shape, "shape");
        this.rgb = rgb & 0xFFFFFF;
        this.corner = corner;
        this.size = size;
        this.repeatAlong = repeatAlong;
        this.repeatUp = repeatUp;
    }

    /** Returns a part that fills the model's box, in a colour such as {@code 0x2E8B57}. */
    public static Part of(Shape shape, int rgb) {
        return new Part(shape, rgb, new Extent(0, 0, 0), new Extent(1, 1, 1), 0, 0);
    }

    /** Returns a copy whose minimum corner is at the given position. */
    public Part at(double x, double y, double z) {
        Extent corner = new Extent(finite(x), finite(y), finite(z));
        return new Part(shape, rgb, corner, size, repeatAlong, repeatUp);
    }

    /** Returns a copy with the given size along x, y and z. */
    public Part sized(double length, double width, double height) {
        Extent size = new Extent(size(length), size(width), size(height));
        return new Part(shape, rgb, corner, size, repeatAlong, repeatUp);
    }

    /**
     * Returns a copy that is tiled instead of stretched, as for road markings or the floors of a building. Each
     * instance is divided into equal slices of about the given size in metres, and the part's position and size are
     * then fractions of each slice.
     *
     * @param along the length of a slice, or 0 for one slice
     * @param up the height of a slice, or 0 for one slice
     */
    public Part repeated(double along, double up) {
        return new Part(shape, rgb, corner, size, size(along), size(up));
    }

    /** Returns the shape. */
    public Shape shape() {
        return shape;
    }

    /** Returns the colour. */
    public int rgb() {
        return rgb;
    }

    /** Returns where it starts along x. */
    public double x() {
        return corner.x();
    }

    /** Returns where it starts along y. */
    public double y() {
        return corner.y();
    }

    /** Returns where it starts along z. */
    public double z() {
        return corner.z();
    }

    /** Returns its size along x. */
    public double length() {
        return size.x();
    }

    /** Returns its size along y. */
    public double width() {
        return size.y();
    }

    /** Returns its size along z. */
    public double height() {
        return size.z();
    }

    /** Returns the metres between repeats along x, or 0. */
    public double repeatAlong() {
        return repeatAlong;
    }

    /** Returns the metres between repeats along z, or 0. */
    public double repeatUp() {
        return repeatUp;
    }
}
