package dev.parlour.simcity.internal.traffic;

import java.util.Arrays;

/**
 * The roads as straight stretches between nodes, a node being any road lot but the middle of a straight. It follows
 * from the lots and their jams alone, so it is rebuilt and never stored.
 */
final class RoadGraph {
    /** The cost of a lot with no jam on it. */
    static final int LOT_COST = 8;

    private static final int JAM_PER_COST = 5;

    final Grid grid;
    final int nodes;
    final int[] lotOf;
    final int[] columnOf;
    final int[] rowOf;

    /** By node times four plus direction: the next node that way, or -1, and the cost of getting there. */
    final int[] next;

    final int[] cost;
    private final boolean[] road;
    private final Congestion congestion;
    private final int[] nodeAt;
    private final int[] networkAt;

    RoadGraph(Grid grid, boolean[] road, Congestion congestion) {
        this.grid = grid;
        this.road = road;
        this.congestion = congestion;
        nodeAt = new int[road.length];
        int count = 0;
        for (int lot = 0; lot < road.length; lot++) {
            nodeAt[lot] = road[lot] && !isStraight(lot) ? count++ : -1;
        }
        nodes = count;
        lotOf = new int[nodes];
        columnOf = new int[nodes];
        rowOf = new int[nodes];
        for (int lot = 0; lot < road.length; lot++) {
            if (nodeAt[lot] >= 0) {
                lotOf[nodeAt[lot]] = lot;
                columnOf[nodeAt[lot]] = grid.column(lot);
                rowOf[nodeAt[lot]] = grid.row(lot);
            }
        }
        next = new int[nodes * Grid.DIRECTIONS];
        cost = new int[next.length];
        Arrays.fill(next, -1);
        updateCosts();
        networkAt = networks();
    }

    boolean isRoad(int lot) {
        return road[lot];
    }

    /** Returns the node on a lot, or -1. */
    int nodeAt(int lot) {
        return nodeAt[lot];
    }

    boolean connects(int one, int other) {
        return road[one] && networkAt[one] == networkAt[other];
    }

    int costOf(int lot) {
        return LOT_COST + congestion.jam(lot) / JAM_PER_COST;
    }

    /** Walks every stretch, to bring its cost up to date with the jams. */
    void updateCosts() {
        for (int node = 0; node < nodes; node++) {
            for (int direction = 0; direction < 2; direction++) {
                int step = grid.step(direction);
                int lot = lotOf[node] + step;
                if (road[lot]) {
                    int between = 0;
                    for (; nodeAt[lot] < 0; lot += step) {
                        between += costOf(lot);
                    }
                    link(node, direction, nodeAt[lot], between + costOf(lot));
                    link(nodeAt[lot], Grid.opposite(direction), node, between + costOf(lotOf[node]));
                }
            }
        }
    }

    private void link(int from, int direction, int to, int price) {
        next[from * Grid.DIRECTIONS + direction] = to;
        cost[from * Grid.DIRECTIONS + direction] = price;
    }

    private boolean isStraight(int lot) {
        boolean east = road[lot + 1];
        boolean south = road[lot + grid.step(1)];
        return east != south && east == road[lot - 1] && south == road[lot + grid.step(3)];
    }

    /** Numbers each connected set of road lots from 1. */
    private int[] networks() {
        int[] network = new int[road.length];
        int[] open = new int[road.length];
        for (int node = 0; node < nodes; node++) {
            int waiting = 0;
            if (network[lotOf[node]] == 0) {
                network[lotOf[node]] = node + 1;
                open[waiting++] = lotOf[node];
            }
            while (waiting > 0) {
                int lot = open[--waiting];
                for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                    int beside = lot + grid.step(direction);
                    if (road[beside] && network[beside] == 0) {
                        network[beside] = node + 1;
                        open[waiting++] = beside;
                    }
                }
            }
        }
        return network;
    }
}
