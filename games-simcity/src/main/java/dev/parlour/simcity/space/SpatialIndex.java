package dev.parlour.simcity.space;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.tinspin.index.rtree.RTree;

/** An R*-tree of items by the ground that they cover. Results never depend on the tree's internal order. */
final class SpatialIndex {
    static final Comparator<Item> BY_NUMBER = Comparator.comparingInt(Item::getId);

    private final RTree<BaseItem> tree = RTree.createRStar(2);

    void add(BaseItem item, Box box) {
        tree.insert(low(box), high(box), item);
    }

    void remove(BaseItem item) {
        if (!tree.remove(low(item.box()), high(item.box()), item)) {
            throw new IllegalStateException("The index has lost " + item);
        }
    }

    /** Returns the wanted items among those that overlap or touch a box seen from above, lowest number first. */
    List<BaseItem> near(Box box, Predicate<BaseItem> wanted) {
        List<BaseItem> found = new ArrayList<>();
        tree.queryIntersect(low(box), high(box)).forEachRemaining(entry -> {
            if (wanted.test(entry.value())) {
                found.add(entry.value());
            }
        });
        found.sort(BY_NUMBER);
        return found;
    }

    // A double holds every count of micrometres in a game space exactly.
    private static double[] low(Box box) {
        return new double[] {(double) box.x0(), (double) box.y0()};
    }

    private static double[] high(Box box) {
        return new double[] {(double) box.x1(), (double) box.y1()};
    }
}
