package dev.parlour.simcity.space;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;

/** An item's bounding box, from corner to corner in micrometres. A flat item's box has no height. */
record Box(long x0, long y0, long z0, long x1, long y1, long z1) {
    static Box of(Position position, Size size) {
        requireNonNull(position, "position");
        requireNonNull(size, "size");
        long x = Metres.toMicrometres(position.x());
        long y = Metres.toMicrometres(position.y());
        long z = position instanceof SolidPosition solid ? Metres.toMicrometres(solid.z()) : 0;
        long height = size instanceof SolidSize solid ? Metres.toMicrometres(solid.height()) : 0;
        return new Box(
                x, y, z, x + Metres.toMicrometres(size.width()), y + Metres.toMicrometres(size.depth()), z + height);
    }

    FlatPosition flatPosition() {
        return new FlatPosition(Metres.of(x0), Metres.of(y0));
    }

    SolidPosition solidPosition() {
        return new SolidPosition(Metres.of(x0), Metres.of(y0), Metres.of(z0));
    }

    FlatSize flatSize() {
        return new FlatSize(Metres.of(x1 - x0), Metres.of(y1 - y0));
    }

    SolidSize solidSize() {
        return new SolidSize(Metres.of(x1 - x0), Metres.of(y1 - y0), Metres.of(z1 - z0));
    }

    boolean hasSameCorner(Box other) {
        return x0 == other.x0 && y0 == other.y0 && z0 == other.z0;
    }

    boolean contains(Box other) {
        return x0 <= other.x0 && other.x1 <= x1 && y0 <= other.y0 && other.y1 <= y1 && z0 <= other.z0 && other.z1 <= z1;
    }

    /** Returns the smallest box that holds both. */
    Box and(Box other) {
        return new Box(
                Math.min(x0, other.x0),
                Math.min(y0, other.y0),
                Math.min(z0, other.z0),
                Math.max(x1, other.x1),
                Math.max(y1, other.y1),
                Math.max(z1, other.z1));
    }

    /** Returns whether the boxes overlap when seen from above. Touching edges do not count. */
    boolean sharesGround(Box other) {
        return sharedWidth(other) > 0 && sharedDepth(other) > 0;
    }

    boolean sharesVolume(Box other) {
        return sharesGround(other) && Math.min(z1, other.z1) > Math.max(z0, other.z0);
    }

    /** Returns whether the boxes, seen from above, touch along an edge and not only at a corner. */
    boolean sharesEdge(Box other) {
        long width = sharedWidth(other);
        long depth = sharedDepth(other);
        return (width == 0 && depth > 0) || (depth == 0 && width > 0);
    }

    /** Returns the square micrometres of ground that both cover, which may be more than a long holds. */
    BigInteger sharedArea(Box other) {
        return sharesGround(other)
                ? BigInteger.valueOf(sharedWidth(other)).multiply(BigInteger.valueOf(sharedDepth(other)))
                : BigInteger.ZERO;
    }

    /** Returns the Manhattan distance to the nearest point of the other box. */
    long distanceTo(Box other) {
        return Math.max(0, -sharedWidth(other)) + Math.max(0, -sharedDepth(other));
    }

    private long sharedWidth(Box other) {
        return Math.min(x1, other.x1) - Math.max(x0, other.x0);
    }

    private long sharedDepth(Box other) {
        return Math.min(y1, other.y1) - Math.max(y0, other.y0);
    }
}
