package dev.parlour.simcity.internal.osm;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/**
 * A tagged node, way or multipolygon.
 *
 * @param lines a node's one point, a way's points, or those of each member; a line is cut where nodes are missing
 * @param hasGaps whether the file lacks some of a way's nodes
 */
record Feature(Tags tags, List<List<Point>> lines, boolean hasGaps) {
    Stream<Point> points() {
        return lines.stream().flatMap(List::stream);
    }

    boolean isNode() {
        return !hasGaps && lines.size() == 1 && lines.get(0).size() == 1;
    }

    /** Returns the middle of the rectangle around it. */
    Point centre() {
        DoubleSummaryStatistics x = points().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics y = points().mapToDouble(Point::y).summaryStatistics();
        return new Point((x.getMin() + x.getMax()) / 2, (y.getMin() + y.getMax()) / 2);
    }
}
