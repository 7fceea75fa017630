package dev.parlour.simcity.internal.worldfile;

import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.traffic.Grid;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * The lots of rivers, lakes and coasts, as strips that may reach off the land. A shape follows from its numbers alone,
 * and saves build it again, so these formulas can't change.
 */
final class WaterShapes {
    /** An edge of the land. */
    enum Side {
        NORTH,
        EAST,
        SOUTH,
        WEST;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private WaterShapes() {}

    /** Returns a river that winds from one lot to another, with no gap that a road could pass dry. */
    static List<LotArea> river(LotArea from, LotArea to, int width) {
        int across = to.left() - from.left();
        int down = to.top() - from.top();
        if (Math.abs(across) > Math.abs(down)) {
            return river(mirrored(from), mirrored(to), width).stream()
                    .map(WaterShapes::mirrored)
                    .toList();
        }
        int length = Math.max(1, Math.abs(down));
        int[] middles = IntStream.rangeClosed(0, length)
                .map(step -> {
                    double swing = Math.min(3, Math.min(step, length - step) / 2.0);
                    double bend = swing * wave(step, from.left() + 3 * to.left());
                    return from.left() + (int) Math.round((double) across * step / length + bend);
                })
                .toArray();
        return IntStream.rangeClosed(0, length)
                .mapToObj(step -> {
                    int row = from.top() + step * Integer.signum(down);
                    int before = middles[Math.max(0, step - 1)];
                    return new LotArea(
                            Math.min(before, middles[step]) - (width - 1) / 2,
                            row,
                            Math.max(before, middles[step]) + width / 2,
                            row);
                })
                .toList();
    }

    /** Returns a roughly round lake. */
    static List<LotArea> lake(LotArea middle, int radius) {
        return IntStream.rangeClosed(-radius, radius)
                .mapToObj(down -> {
                    int half = (int) Math.sqrt((double) radius * (radius + 1) - down * down);
                    int column =
                            middle.left() + (int) Math.round(Math.min(2, radius / 3.0) * wave(2 * down, middle.left()));
                    return new LotArea(column - half, middle.top() + down, column + half, middle.top() + down);
                })
                .toList();
    }

    /** Returns a sea along an edge, whose bays and points lie up to two lots either side of its depth. */
    static List<LotArea> coast(Grid grid, Side side, int depth) {
        boolean isUpright = side == Side.EAST || side == Side.WEST;
        return IntStream.range(0, isUpright ? grid.rows() : grid.columns())
                .mapToObj(along -> {
                    int reach = Math.max(1, depth + (int) Math.round(2 * wave(along, depth)));
                    return switch (side) {
                        case NORTH -> new LotArea(along, 0, along, reach - 1);
                        case EAST -> new LotArea(grid.columns() - reach, along, grid.columns() - 1, along);
                        case SOUTH -> new LotArea(along, grid.rows() - reach, along, grid.rows() - 1);
                        case WEST -> new LotArea(0, along, reach - 1, along);
                    };
                })
                .toList();
    }

    /** Returns a smooth, uneven wave between -1 and 1. */
    private static double wave(int step, int phase) {
        return 0.7 * StrictMath.sin(step / 4.5 + phase) + 0.3 * StrictMath.sin(step / 2.1 + 2 * phase);
    }

    private static LotArea mirrored(LotArea area) {
        return new LotArea(
                /* left= */ area.top(), /* top= */ area.left(), /* right= */ area.bottom(), /* bottom= */ area.right());
    }
}
