package dev.parlour.simcity.internal.osm;

import dev.parlour.core.InvalidWorldException;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.traffic.Grid;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Chooses the area that becomes the town, and converts degrees to lots. North stays at the top. */
final class Projection {
    /** Nobody draws a box of exactly 3 km, so a little more is allowed. */
    private static final int LONGEST_SIDE = 330;

    private static final int SHORTEST_SIDE = 10;
    private static final int MARGIN = 6;
    private static final double LOTS_PER_DEGREE = 111_195.0 / LotArea.METRES;

    /** Fewer buildings and junctions than this do not show where a map's area is. */
    private static final int MIN_LANDMARKS = 10;

    private record Range(double low, double high) {
        boolean contains(double value) {
            return value >= low && value <= high;
        }

        double middle() {
            return (low + high) / 2;
        }
    }

    final Grid grid;
    private final Point middle;
    private final double lotsPerLongitude;

    Projection(OsmReader.OsmMap map) throws InvalidWorldException {
        List<Point> points = map.bounds().isEmpty() ? withoutOutliers(landmarks(map.features())) : map.bounds();
        Range x = range(points, Point::x, 0);
        Range y = range(points, Point::y, 0);
        middle = new Point(x.middle(), y.middle());
        lotsPerLongitude = LOTS_PER_DEGREE * Math.cos(Math.toRadians(middle.y()));
        double width = (x.high - x.low) * lotsPerLongitude;
        double depth = (y.high - y.low) * LOTS_PER_DEGREE;
        if (Math.max(width, depth) > LONGEST_SIDE) {
            throw new InvalidWorldException(String.format(
                    Locale.ROOT,
                    "The map covers %.1f by %.1f km, and a town at most 3 by 3 km. %s",
                    width * LotArea.METRES / 1000,
                    depth * LotArea.METRES / 1000,
                    OsmConverter.HOW_TO_CUT));
        }
        int margins = map.bounds().isEmpty() ? 2 * MARGIN : 0;
        grid = new Grid(
                Math.max(SHORTEST_SIDE, (int) Math.round(width) + margins),
                Math.max(SHORTEST_SIDE, (int) Math.round(depth) + margins));
    }

    Feature project(Feature feature) {
        return new Feature(
                feature.tags(),
                feature.lines().stream()
                        .map(line -> line.stream().map(this::project).toList())
                        .toList(),
                feature.hasGaps());
    }

    private Point project(Point degrees) {
        return new Point(
                (degrees.x() - middle.x()) * lotsPerLongitude + grid.columns() / 2.0,
                (degrees.y() - middle.y()) * LOTS_PER_DEGREE + grid.rows() / 2.0);
    }

    /** An extract's ways run far outside its area, but its buildings and junctions hardly do. */
    private static List<Point> landmarks(List<Feature> features) {
        List<Point> landmarks = new ArrayList<>();
        Set<Point> onRoads = new LinkedHashSet<>();
        for (Feature feature : features) {
            if (feature.tags().isRoad()) {
                feature.points().distinct().filter(point -> !onRoads.add(point)).forEach(landmarks::add);
            } else if (feature.tags().isBuilding() && !feature.lines().isEmpty()) {
                landmarks.add(feature.centre());
            }
        }
        if (landmarks.size() < MIN_LANDMARKS) {
            landmarks.addAll(onRoads);
        }
        return landmarks;
    }

    private static List<Point> withoutOutliers(List<Point> points) {
        int trimmed = points.size() / 25;
        Range x = widened(range(points, Point::x, trimmed));
        Range y = widened(range(points, Point::y, trimmed));
        return points.stream()
                .filter(point -> x.contains(point.x()) && y.contains(point.y()))
                .toList();
    }

    private static Range widened(Range range) {
        double by = Math.max((range.high - range.low) / 4, 2 * MARGIN / LOTS_PER_DEGREE);
        return new Range(range.low - by, range.high + by);
    }

    private static Range range(List<Point> points, ToDoubleFunction<Point> coordinate, int trimmed) {
        double[] sorted = points.stream().mapToDouble(coordinate).sorted().toArray();
        return new Range(sorted[trimmed], sorted[sorted.length - 1 - trimmed]);
    }
}
