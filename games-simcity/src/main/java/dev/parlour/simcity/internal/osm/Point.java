package dev.parlour.simcity.internal.osm;

/** A place, with x to the east and y to the south: in degrees as it is read, and in lots once it is projected. */
record Point(double x, double y) {
    double distance(Point other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    /** Returns the point that is a share of the way to another. */
    Point towards(Point other, double share) {
        return new Point(x + share * (other.x - x), y + share * (other.y - y));
    }
}
