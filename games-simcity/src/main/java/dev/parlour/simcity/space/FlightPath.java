package dev.parlour.simcity.space;

import java.math.BigInteger;

/** A box that slides in a straight line to another of the same size. */
record FlightPath(Box from, Box to) {
    /** A moment of the flight, as an exact fraction: 0 at the start and 1 at the end. */
    private record Moment(long part, long whole) {
        boolean isBefore(Moment other) {
            BigInteger mine = BigInteger.valueOf(part).multiply(BigInteger.valueOf(other.whole));
            return mine.compareTo(BigInteger.valueOf(other.part).multiply(BigInteger.valueOf(whole))) < 0;
        }
    }

    /** A stretch of the flight; empty unless it starts before it ends. */
    private record Span(Moment start, Moment end) {
        static final Span ALWAYS = new Span(new Moment(0, 1), new Moment(1, 1));
        static final Span NEVER = new Span(new Moment(0, 1), new Moment(0, 1));

        /** Returns when the distance gone along one axis is strictly between two others. */
        static Span between(long near, long far, long travel) {
            if (travel == 0) {
                return near < 0 && far > 0 ? ALWAYS : NEVER;
            }
            return travel > 0
                    ? new Span(new Moment(near, travel), new Moment(far, travel))
                    : between(-far, -near, -travel);
        }

        Span during(Span other) {
            return new Span(
                    start.isBefore(other.start) ? other.start : start, end.isBefore(other.end) ? end : other.end);
        }
    }

    /** Returns whether the box ever overlaps the obstacle on all three axes at once. Touching does not count. */
    boolean hits(Box obstacle) {
        Span inside = Span.ALWAYS
                .during(Span.between(obstacle.x0() - from.x1(), obstacle.x1() - from.x0(), to.x0() - from.x0()))
                .during(Span.between(obstacle.y0() - from.y1(), obstacle.y1() - from.y0(), to.y0() - from.y0()))
                .during(Span.between(obstacle.z0() - from.z1(), obstacle.z1() - from.z0(), to.z0() - from.z0()));
        return inside.start().isBefore(inside.end());
    }
}
