package dev.parlour.simcity.internal.osm;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Narrows roads that have run together, such as the halves of a dual carriageway, to one lot. Whatever could be driven
 * through a removed lot can then be driven around it.
 */
final class RoadThinner {
    private static final int RING = 8;

    private final TownPlan plan;

    /** The steps to the lots around one, clockwise from the east. The even ones share a side with it. */
    private final int[] ring;

    RoadThinner(TownPlan plan) {
        this.plan = plan;
        int down = plan.grid.step(1);
        ring = new int[] {1, down + 1, down, down - 1, -1, -down - 1, -down, -down + 1};
    }

    /** Streets give way before avenues. */
    void thin() {
        int[] through = plan.roads.stream().filter(lot -> !isDeadEnd(lot)).toArray();
        for (boolean isAvenue : List.of(false, true)) {
            for (int lot : plan.roads.stream().toArray()) {
                if (plan.avenues.get(lot) == isAvenue) {
                    removeIfSpare(lot);
                }
            }
        }
        // The last lot of a removed half is left over as a stub.
        IntStream.of(IntStream.of(through).filter(this::isDeadEnd).toArray())
                .filter(lot -> plan.neighbours(lot).anyMatch(next -> plan.roads.get(next) && !isDeadEnd(next)))
                .forEach(plan::removeRoad);
    }

    private boolean isDeadEnd(int lot) {
        return plan.neighbours(lot).filter(plan.roads::get).count() == 1;
    }

    private void removeIfSpare(int lot) {
        List<Integer> bypass = bypass(lot);
        if (bypass.size() < 3) {
            return;
        }
        for (int from = 0; from < bypass.size(); from += 2) {
            for (int to = 0; to < bypass.size(); to += 2) {
                if (plan.isDriven(bypass.get(from), lot) && plan.isDriven(lot, bypass.get(to))) {
                    reroute(lot, bypass, from, to);
                }
            }
        }
        plan.removeRoad(lot);
    }

    private void reroute(int lot, List<Integer> bypass, int from, int to) {
        int step = Integer.signum(to - from);
        String name = plan.names.get(lot);
        for (int at = from; at != to; at += step) {
            int next = bypass.get(at + step);
            plan.drive(bypass.get(at), next);
            if (at + step != to && plan.avenues.get(lot)) {
                plan.avenues.set(next);
            }
            if (at + step != to && name != null) {
                plan.names.putIfAbsent(next, name);
            }
        }
    }

    /** Returns the unbroken arc of road around a lot from its first neighbour to its last, or nothing if it has none. */
    private List<Integer> bypass(int lot) {
        int gap = IntStream.range(0, RING)
                .filter(at -> !plan.roads.get(lot + ring[at]))
                .findFirst()
                .orElse(-1);
        int[] sides = IntStream.range(gap + 1, gap + RING)
                .filter(at -> at % 2 == 0 && plan.roads.get(lot + ring[at % RING]))
                .toArray();
        if (gap < 0 || sides.length == 0) {
            return List.of();
        }
        List<Integer> arc = IntStream.rangeClosed(sides[0], sides[sides.length - 1])
                .mapToObj(at -> lot + ring[at % RING])
                .toList();
        return arc.stream().allMatch(plan.roads::get) ? arc : List.of();
    }
}
