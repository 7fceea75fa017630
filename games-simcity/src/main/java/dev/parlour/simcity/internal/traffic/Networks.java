package dev.parlour.simcity.internal.traffic;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Which road lots lead to which. A network is a strongly connected component: all its lots lead to one another. */
final class Networks {
    private static final int MAX_REMEMBERED = 16;

    private final Grid grid;
    private final Lanes lanes;
    private final int roadLots;

    /** By lot, its network counted from 1, or 0 off the road. */
    private final int[] networkAt;

    private final Map<Integer, BitSet> reachOfNetwork = new HashMap<>();

    /** Finds the networks by Kosaraju's algorithm. */
    Networks(Grid grid, Lanes lanes, int[] roads) {
        this.grid = grid;
        this.lanes = lanes;
        roadLots = roads.length;
        networkAt = new int[grid.size()];
        int[] order = finishingOrder(roads);
        int[] open = new int[roadLots];
        for (int i = roadLots - 1; i >= 0; i--) {
            if (networkAt[order[i]] == 0) {
                markBackwards(order[i], i + 1, open);
            }
        }
    }

    /** Returns whether one can drive from either lot to the other. */
    boolean connects(int one, int other) {
        return networkAt[one] != 0 && networkAt[one] == networkAt[other];
    }

    /** Returns whether one can drive from a road lot to another lot, even if not back. */
    boolean leads(int from, int to) {
        if (networkAt[to] == 0 || connects(from, to)) {
            return networkAt[to] != 0;
        }
        if (reachOfNetwork.size() > MAX_REMEMBERED) {
            reachOfNetwork.clear();
        }
        return reachOfNetwork
                .computeIfAbsent(networkAt[from], any -> reach(from))
                .get(to);
    }

    private int[] finishingOrder(int[] roads) {
        int[] order = new int[roadLots];
        int[] path = new int[roadLots];
        // By lot: 0 until it is seen, and then one more than the next direction to try.
        byte[] tried = new byte[grid.size()];
        int finished = 0;
        for (int root : roads) {
            int depth = 0;
            if (tried[root] == 0) {
                tried[root] = 1;
                path[depth++] = root;
            }
            while (depth > 0) {
                int lot = path[depth - 1];
                int direction = tried[lot]++ - 1;
                if (direction == Grid.DIRECTIONS) {
                    order[finished++] = path[--depth];
                    continue;
                }
                int next = lot + grid.step(direction);
                if (tried[next] == 0 && lanes.canEnter(next, direction)) {
                    tried[next] = 1;
                    path[depth++] = next;
                }
            }
        }
        return order;
    }

    private void markBackwards(int root, int network, int[] open) {
        networkAt[root] = network;
        open[0] = root;
        for (int waiting = 1; waiting > 0; ) {
            int lot = open[--waiting];
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                int behind = lot - grid.step(direction);
                if (lanes.canEnter(lot, direction) && networkAt[behind] == 0) {
                    networkAt[behind] = network;
                    open[waiting++] = behind;
                }
            }
        }
    }

    private BitSet reach(int from) {
        BitSet reached = new BitSet();
        reached.set(from);
        int[] open = new int[roadLots];
        open[0] = from;
        for (int waiting = 1; waiting > 0; ) {
            int lot = open[--waiting];
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                int next = lot + grid.step(direction);
                if (lanes.canEnter(next, direction) && !reached.get(next)) {
                    reached.set(next);
                    open[waiting++] = next;
                }
            }
        }
        return reached;
    }
}
