package dev.parlour.simcity.internal.traffic;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The roads as straight stretches between nodes, a node being any road lot but the middle of a straight. It follows
 * from the lanes and their jams alone, so it is rebuilt and never stored.
 */
final class RoadGraph {
    /** The cost of a lot of street with no jam on it. */
    static final int LOT_COST = 8;

    private static final int AVENUE_COST = LOT_COST / 2;
    private static final int JAM_PER_COST = 5;

    final Grid grid;
    final Lanes lanes;
    final Networks networks;

    /** Every road lot, lowest first. */
    final int[] roads;

    final int cheapestLot;
    final int nodes;
    final int[] lotOf;
    final int[] columnOf;
    final int[] rowOf;

    /** By edge, which is a node times four plus a direction: the next node if one may drive there, or -1. */
    final int[] next;

    final int[] cost;

    /** By edge to the east or south: the node at its other end, whichever way it may be driven, or -1. */
    private final int[] end;

    /** By the same edges: what the lots between the ends cost with no jam. */
    private final int[] clearCost;

    /** By lot, its node; for the middle of a straight, -2 less its edge to the east or south; or else -1. */
    private final int[] nodeAt;

    private final Congestion congestion;

    RoadGraph(Grid grid, BitSet road, Lanes lanes, Congestion congestion) {
        this.grid = grid;
        this.lanes = lanes;
        this.congestion = congestion;
        roads = road.stream().toArray();
        cheapestLot = Arrays.stream(roads).anyMatch(lanes::isAvenue) ? AVENUE_COST : LOT_COST;
        lotOf = Arrays.stream(roads).filter(lot -> !isStraight(road, lot)).toArray();
        nodes = lotOf.length;
        columnOf = Arrays.stream(lotOf).map(grid::column).toArray();
        rowOf = Arrays.stream(lotOf).map(grid::row).toArray();
        nodeAt = new int[grid.size()];
        Arrays.fill(nodeAt, -1);
        for (int node = 0; node < nodes; node++) {
            nodeAt[lotOf[node]] = node;
        }
        next = new int[nodes * Grid.DIRECTIONS];
        Arrays.fill(next, -1);
        end = next.clone();
        cost = new int[next.length];
        clearCost = new int[next.length];
        for (int node = 0; node < nodes; node++) {
            for (int direction = 0; direction < 2; direction++) {
                if (road.get(lotOf[node] + grid.step(direction))) {
                    link(node, direction);
                }
            }
        }
        updateCosts();
        networks = new Networks(grid, lanes, roads);
    }

    /** Returns the node on a lot, or a negative number. */
    int nodeAt(int lot) {
        return nodeAt[lot];
    }

    int costOf(int lot) {
        return clearCostOf(lot) + congestion.jam(lot) / JAM_PER_COST;
    }

    private int clearCostOf(int lot) {
        return lanes.isAvenue(lot) ? AVENUE_COST : LOT_COST;
    }

    /** Brings the cost of every stretch up to date with the jams. */
    void updateCosts() {
        System.arraycopy(clearCost, 0, cost, 0, cost.length);
        for (int lot : roads) {
            int jam = congestion.jam(lot);
            if (jam >= JAM_PER_COST && nodeAt[lot] < 0) {
                cost[-2 - nodeAt[lot]] += jam / JAM_PER_COST;
            }
        }
        for (int edge = 0; edge < end.length; edge++) {
            if (end[edge] >= 0) {
                cost[end[edge] * Grid.DIRECTIONS + Grid.opposite(edge & 3)] =
                        cost[edge] + costOf(lotOf[edge / Grid.DIRECTIONS]);
                cost[edge] += costOf(lotOf[end[edge]]);
            }
        }
    }

    /** Walks a stretch, and joins its ends in each direction that no one-way street forbids. */
    private void link(int node, int direction) {
        int edge = node * Grid.DIRECTIONS + direction;
        int back = Grid.opposite(direction);
        boolean leadsThere = true;
        boolean leadsBack = true;
        int lot = lotOf[node];
        do {
            leadsBack &= lanes.canEnter(lot, back);
            lot += grid.step(direction);
            leadsThere &= lanes.canEnter(lot, direction);
            if (nodeAt[lot] < 0) {
                nodeAt[lot] = -2 - edge;
                clearCost[edge] += clearCostOf(lot);
            }
        } while (nodeAt[lot] < 0);
        end[edge] = nodeAt[lot];
        next[edge] = leadsThere ? end[edge] : -1;
        next[end[edge] * Grid.DIRECTIONS + back] = leadsBack ? node : -1;
    }

    private boolean isStraight(BitSet road, int lot) {
        boolean east = road.get(lot + 1);
        boolean south = road.get(lot + grid.step(1));
        return east != south && east == road.get(lot - 1) && south == road.get(lot + grid.step(3));
    }
}
