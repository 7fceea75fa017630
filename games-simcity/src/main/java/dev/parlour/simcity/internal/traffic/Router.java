package dev.parlour.simcity.internal.traffic;

import java.util.Arrays;

/**
 * Finds routes by A* over a road graph. Its heuristic overestimates by a quarter, which on a grid of equally good ways
 * saves most of the search, and costs a route at most that much. Far from the goal the estimate is higher still, so
 * that a trip across a busy city goes round the worst jams without weighing every street on the way.
 */
final class Router {
    private static final int NEAR_LOTS = 104;
    private static final int ESTIMATE_PER_FAR_LOT = RoadGraph.LOT_COST * 9 / 4;
    private static final int TURN_COST = 4;

    /** Turning round in a queue ties the two lanes together, so that each blocks the other. */
    private static final int U_TURN_COST = 250 * RoadGraph.LOT_COST;

    private static final int NO_NODE = -1;

    final RoadGraph graph;
    private final Grid grid;
    private final int estimatePerLot;
    private final LongHeap open = new LongHeap();

    /** The goal may lie between nodes, so it is one more node, after the graph's own. */
    private final int goalNode;

    private final int[] reachedIn;
    private final int[] closedIn;
    private final int[] costTo;
    private final int[] previous;
    private final byte[] arrivedHeading;
    private final int[] lastNodes = new int[Grid.DIRECTIONS];
    private final int[] lastCosts = new int[Grid.DIRECTIONS];
    private char[] legs = new char[16];
    private int search;
    private int goal;
    private int goalColumn;
    private int goalRow;

    Router(RoadGraph graph) {
        this.graph = graph;
        this.grid = graph.grid;
        estimatePerLot = graph.cheapestLot * 5 / 4;
        goalNode = graph.nodes;
        reachedIn = new int[goalNode + 1];
        closedIn = new int[goalNode + 1];
        costTo = new int[goalNode + 1];
        previous = new int[goalNode + 1];
        arrivedHeading = new byte[goalNode + 1];
    }

    /** Returns the legs from one road lot to another, to which it must lead. */
    char[] route(int from, int to) {
        return route(from, to, -1);
    }

    /** Returns a route that starts in the direction {@code back} only to save a long way. */
    char[] route(int from, int to, int back) {
        if (from == to) {
            return new char[0];
        }
        search++;
        open.clear();
        goal = to;
        goalColumn = grid.column(to);
        goalRow = grid.row(to);
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            searchFromStart(from, direction, direction == back ? U_TURN_COST : 0);
            findLastNode(direction);
        }
        for (int node = (int) open.remove(); node != goalNode; node = (int) open.remove()) {
            if (closedIn[node] != search) {
                closedIn[node] = search;
                expand(node);
            }
        }
        return legsFrom(from);
    }

    /** Drives one way from the start as far as the first node, or the goal if that comes sooner. */
    private void searchFromStart(int from, int direction, int firstCost) {
        int step = grid.step(direction);
        int cost = firstCost;
        for (int lot = from + step; graph.lanes.canEnter(lot, direction); lot += step) {
            cost += graph.costOf(lot);
            if (lot == goal || graph.nodeAt(lot) >= 0) {
                reach(lot == goal ? goalNode : graph.nodeAt(lot), NO_NODE, direction, cost);
                return;
            }
        }
    }

    /** Notes the node from which the goal is reached by driving in a direction. */
    private void findLastNode(int direction) {
        int step = grid.step(direction);
        int cost = 0;
        int node = NO_NODE;
        for (int lot = goal; node < 0 && graph.lanes.canEnter(lot, direction); lot -= step) {
            cost += graph.costOf(lot);
            node = graph.nodeAt(lot - step);
        }
        lastNodes[direction] = node;
        lastCosts[direction] = cost;
    }

    private void expand(int node) {
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int sofar = costTo[node] + (direction == arrivedHeading[node] ? 0 : TURN_COST);
            int edge = node * Grid.DIRECTIONS + direction;
            if (lastNodes[direction] == node) {
                reach(goalNode, node, direction, sofar + lastCosts[direction]);
            } else if (graph.next[edge] >= 0) {
                reach(graph.next[edge], node, direction, sofar + graph.cost[edge]);
            }
        }
    }

    private void reach(int node, int from, int heading, int cost) {
        if (closedIn[node] == search || (reachedIn[node] == search && costTo[node] <= cost)) {
            return;
        }
        reachedIn[node] = search;
        costTo[node] = cost;
        previous[node] = from;
        arrivedHeading[node] = (byte) heading;
        int left = node == goalNode
                ? 0
                : Math.abs(graph.columnOf[node] - goalColumn) + Math.abs(graph.rowOf[node] - goalRow);
        int estimate = cost
                + estimatePerLot * Math.min(left, NEAR_LOTS)
                + ESTIMATE_PER_FAR_LOT * Math.max(0, left - NEAR_LOTS);
        open.add(((long) estimate << Integer.SIZE) | node);
    }

    private char[] legsFrom(int start) {
        int count = 0;
        int lot = goal;
        for (int node = goalNode; node != NO_NODE; node = previous[node]) {
            int heading = arrivedHeading[node];
            int before = previous[node] == NO_NODE ? start : graph.lotOf[previous[node]];
            int length = (lot - before) / grid.step(heading);
            if (count > 0 && Leg.direction(legs[count - 1]) == heading) {
                length += Leg.length(legs[--count]);
            } else if (count == legs.length) {
                legs = Arrays.copyOf(legs, 2 * count);
            }
            legs[count++] = Leg.of(heading, length);
            lot = before;
        }
        char[] route = new char[count];
        for (int leg = 0; leg < count; leg++) {
            route[leg] = legs[count - 1 - leg];
        }
        return route;
    }
}
