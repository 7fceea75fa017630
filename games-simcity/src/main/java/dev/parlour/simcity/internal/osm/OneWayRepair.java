package dev.parlour.simcity.internal.osm;

import dev.parlour.simcity.internal.town.LotArea;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/**
 * Makes a one-way street two-way where it leaves no way back, as one does that runs off the map. Those are the moves
 * between strongly connected components, which Kosaraju's algorithm finds.
 */
final class OneWayRepair {
    private OneWayRepair() {}

    static void repair(TownPlan plan, ConversionReport report) {
        int[] component = components(plan);
        plan.roads.stream()
                .forEach(lot -> plan.neighbours(lot)
                        .filter(next -> plan.allows(next, lot) && !plan.allows(lot, next))
                        .filter(next -> component[lot] != component[next])
                        .forEach(next -> {
                            plan.drive(lot, next);
                            report.count(ConversionReport.Change.TWO_WAY, LotArea.METRES);
                        }));
    }

    private static int[] components(TownPlan plan) {
        int[] component = new int[plan.grid.size()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int root : lastFinishedFirst(plan)) {
            for (open.push(root); !open.isEmpty(); ) {
                int lot = open.pop();
                if (component[lot] == 0) {
                    component[lot] = root;
                    plan.neighbours(lot).filter(next -> plan.allows(next, lot)).forEach(open::push);
                }
            }
        }
        return component;
    }

    private static Deque<Integer> lastFinishedFirst(TownPlan plan) {
        Deque<Integer> finished = new ArrayDeque<>();
        Deque<Integer> path = new ArrayDeque<>();
        BitSet unseen = (BitSet) plan.roads.clone();
        for (int root = unseen.nextSetBit(0); root >= 0; root = unseen.nextSetBit(root)) {
            for (path.push(root); !path.isEmpty(); ) {
                int lot = path.element();
                unseen.clear(lot);
                plan.neighbours(lot)
                        .filter(next -> unseen.get(next) && plan.allows(lot, next))
                        .findFirst()
                        .ifPresentOrElse(path::push, () -> finished.push(path.pop()));
            }
        }
        return finished;
    }
}
