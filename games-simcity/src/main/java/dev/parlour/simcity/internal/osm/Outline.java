package dev.parlour.simcity.internal.osm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The lines around an area. An export has only those parts of a coast, a lake or a forest that touch it, so they may
 * not join up.
 *
 * @param isClosed whether the lines are rings; if not, every loose end is off the land
 */
record Outline(List<List<Point>> lines, boolean isClosed) {
    /** Joins each open end to another one or extends it off the land, whichever is shorter. */
    static Outline of(List<List<Point>> given, Raster raster) {
        Set<Point> loose = new LinkedHashSet<>();
        for (List<Point> line : given) {
            for (Point end : List.of(line.get(0), line.get(line.size() - 1))) {
                if (!loose.remove(end)) {
                    loose.add(end);
                }
            }
        }
        List<List<Point>> lines = new ArrayList<>(given);
        boolean isClosed = true;
        while (!loose.isEmpty()) {
            Point end = loose.iterator().next();
            loose.remove(end);
            Point exit = exit(end, raster);
            Optional<Point> partner = loose.stream()
                    .filter(other -> end.distance(other) < end.distance(exit) + other.distance(exit(other, raster)))
                    .min(Comparator.comparingDouble(end::distance));
            partner.ifPresent(loose::remove);
            lines.add(List.of(end, partner.orElse(exit)));
            isClosed &= partner.isPresent();
        }
        return new Outline(lines, isClosed);
    }

    private static Point exit(Point end, Raster raster) {
        return raster.lotAt(end) < 0
                ? end
                : Collections.min(
                        List.of(
                                new Point(-1, end.y()),
                                new Point(end.x(), -1),
                                new Point(raster.grid().columns() + 1, end.y()),
                                new Point(end.x(), raster.grid().rows() + 1)),
                        Comparator.comparingDouble(end::distance));
    }
}
