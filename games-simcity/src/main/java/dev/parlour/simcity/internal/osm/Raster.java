package dev.parlour.simcity.internal.osm;

import dev.parlour.simcity.internal.traffic.Grid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Finds the lots that lines pass through and that outlines enclose. A lot is inside if its middle is. */
record Raster(Grid grid) {
    private static final double EDGE = 1e-6;

    /** Returns the lot at a point, or -1 off the land. */
    int lotAt(Point point) {
        int column = (int) Math.floor(point.x());
        int row = (int) Math.floor(point.y());
        return grid.contains(column, row) ? grid.lot(column, row) : -1;
    }

    Point middle(int lot) {
        return new Point(grid.column(lot) + 0.5, grid.row(lot) + 0.5);
    }

    /** Returns the lots along a straight line, in order. Each shares a side with the next, so that cars can follow. */
    int[] along(Point from, Point to) {
        double[] shares = {0, 1};
        clip(shares, from.x(), to.x(), grid.columns());
        clip(shares, from.y(), to.y(), grid.rows());
        int lot = lotAt(shares[0] == 0 ? from : from.towards(to, shares[0]));
        int last = lotAt(shares[1] == 1 ? to : from.towards(to, shares[1]));
        if (shares[0] > shares[1] || lot < 0 || last < 0) {
            return new int[0];
        }
        int[] lots = new int[grid.distance(lot, last) + 1];
        for (int at = 0; at < lots.length; at++) {
            lots[at] = lot;
            int across = Integer.signum(grid.column(last) - grid.column(lot));
            int down = Integer.signum(grid.row(last) - grid.row(lot));
            boolean goesAcross = down == 0
                    || (across != 0
                            && (middle(lot).x() + across / 2.0 - from.x()) / (to.x() - from.x())
                                    < (middle(lot).y() + down / 2.0 - from.y()) / (to.y() - from.y()));
            lot += goesAcross ? across : down * grid.step(1);
        }
        return lots;
    }

    private static void clip(double[] shares, double from, double to, int side) {
        if (from != to) {
            double one = (EDGE - from) / (to - from);
            double other = (side - EDGE - from) / (to - from);
            shares[0] = Math.max(shares[0], Math.min(one, other));
            shares[1] = Math.min(shares[1], Math.max(one, other));
        }
    }

    /** Returns the lots inside lines that join up into rings. A ring inside another is a hole. */
    int[] inside(List<List<Point>> lines) {
        IntStream.Builder lots = IntStream.builder();
        crossings(lines, grid.rows()).forEach((row, xs) -> {
            for (int at = 1; at < xs.size(); at += 2) {
                int end = firstAfter(xs.get(at), grid.columns());
                for (int column = firstAfter(xs.get(at - 1), grid.columns()); column < end; column++) {
                    lots.add(grid.lot(column, row));
                }
            }
        });
        return lots.build().toArray();
    }

    /** Returns the lots that lines, whose loose ends are all off the land, part from the north-west corner. */
    BitSet beyond(List<List<Point>> lines) {
        List<List<Point>> mirrored = lines.stream()
                .map(line -> line.stream()
                        .map(point -> new Point(point.y(), point.x()))
                        .toList())
                .toList();
        List<Double> westEdge = crossings(mirrored, 1).getOrDefault(0, List.of());
        Map<Integer, List<Double>> rows = crossings(lines, grid.rows());
        BitSet lots = new BitSet();
        for (int row = 0; row < grid.rows(); row++) {
            int end = grid.lot(grid.columns(), row);
            for (double y : westEdge) {
                if (y >= 0.5 && y < row + 0.5) {
                    lots.flip(grid.lot(0, row), end);
                }
            }
            for (double x : rows.getOrDefault(row, List.of())) {
                if (x > 0.5) {
                    lots.flip(grid.lot(firstAfter(x, grid.columns()), row), end);
                }
            }
        }
        return lots;
    }

    /** Returns, for each row, where lines cross its middle, from west to east. */
    private static Map<Integer, List<Double>> crossings(List<List<Point>> lines, int rows) {
        Map<Integer, List<Double>> crossings = new TreeMap<>();
        for (List<Point> line : lines) {
            for (int at = 1; at < line.size(); at++) {
                Point from = line.get(at - 1);
                Point to = line.get(at);
                int end = firstAfter(Math.max(from.y(), to.y()), rows);
                for (int row = firstAfter(Math.min(from.y(), to.y()), rows); row < end; row++) {
                    crossings
                            .computeIfAbsent(row, any -> new ArrayList<>())
                            .add(from.towards(to, (row + 0.5 - from.y()) / (to.y() - from.y()))
                                    .x());
                }
            }
        }
        crossings.values().forEach(Collections::sort);
        return crossings;
    }

    /** Returns the first column or row whose middle is not before a coordinate. */
    private static int firstAfter(double coordinate, int count) {
        return (int) Math.max(0, Math.min(count, Math.ceil(coordinate - 0.5)));
    }
}
