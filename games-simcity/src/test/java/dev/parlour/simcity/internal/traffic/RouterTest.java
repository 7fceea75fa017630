package dev.parlour.simcity.internal.traffic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Dice;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RouterTest {
    /** A shortest way to a lot: its length, and how many nodes it passes. */
    private record Way(int lots, int nodes) {}

    static IntStream seeds() {
        return IntStream.rangeClosed(1, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void routesKeepToTheRoadsAndAreWithinTheBoundOfABreadthFirstSearch(int seed) {
        Dice dice = Dice.of(seed);
        TestRoads streets = TestRoads.random(dice);
        boolean[] road = new boolean[streets.grid.size()];
        streets.roads.stream().forEach(lot -> road[lot] = true);
        RoadGraph graph = new RoadGraph(streets.grid, road, new Congestion(streets.grid));
        Router router = new Router(graph);
        int from = streets.anyRoad(dice);
        Map<Integer, Way> shortest = search(graph, from);

        for (int to : streets.roads.stream().toArray()) {
            Way way = shortest.get(to);
            assertThat(graph.connects(from, to)).isEqualTo(way != null);
            if (way != null) {
                int bound = (int) (1.25 * (way.lots() + way.nodes() / 2.0));
                assertThat(drive(graph, from, to, router.route(from, to))).isBetween(way.lots(), bound);
            }
        }
    }

    /** Follows a route, and returns its length. */
    private static int drive(RoadGraph graph, int from, int to, char[] route) {
        int lot = from;
        int length = 0;
        for (char leg : route) {
            for (int left = Leg.length(leg); left > 0; left--) {
                lot += graph.grid.step(Leg.direction(leg));
                length++;
                assertThat(graph.isRoad(lot)).isTrue();
            }
        }
        assertThat(lot).isEqualTo(to);
        return length;
    }

    private static Map<Integer, Way> search(RoadGraph graph, int from) {
        Map<Integer, Way> ways = new HashMap<>(Map.of(from, new Way(0, 0)));
        Queue<Integer> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            int lot = open.remove();
            Way here = ways.get(lot);
            Way onward = new Way(here.lots() + 1, here.nodes() + (graph.nodeAt(lot) < 0 ? 0 : 1));
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                int beside = lot + graph.grid.step(direction);
                if (graph.isRoad(beside) && ways.putIfAbsent(beside, onward) == null) {
                    open.add(beside);
                }
            }
        }
        return ways;
    }
}
