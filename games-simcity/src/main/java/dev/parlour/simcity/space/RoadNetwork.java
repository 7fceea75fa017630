package dev.parlour.simcity.space;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/** Finds the roads under a vehicle, and whether roads connect two places. */
final class RoadNetwork {
    private final SpatialIndex fixed;

    RoadNetwork(SpatialIndex fixed) {
        this.fixed = fixed;
    }

    List<BaseItem> under(Box box) {
        return fixed.near(box, item -> item instanceof Road && item.box().sharesGround(box));
    }

    /** Roads never overlap, so they cover a box exactly when their shares of it add up to the whole. */
    static boolean cover(Stream<Box> roads, Box box) {
        return roads.map(box::sharedArea)
                .reduce(BigInteger.ZERO, BigInteger::add)
                .equals(box.sharedArea(box));
    }

    /** Searches from one box to another, both wholly on road, always going on from the road nearest the goal. */
    boolean connect(Box from, Box to) {
        Set<BaseItem> seen = new HashSet<>(under(from));
        Queue<BaseItem> open = new PriorityQueue<>(Comparator.comparingLong(road -> to.distanceTo(road.box())));
        open.addAll(seen);
        while (!open.isEmpty()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            Box road = open.remove().box();
            if (road.sharesGround(to)) {
                return true;
            }
            for (BaseItem next : fixed.near(road, item -> item instanceof Road && road.sharesEdge(item.box()))) {
                if (seen.add(next)) {
                    open.add(next);
                }
            }
        }
        return false;
    }
}
