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
    /** A quickest way to a lot: its time on clear roads, and how many nodes it passes. */
    private record Way(int halfSeconds, int nodes) {}

    static IntStream seeds() {
        return IntStream.rangeClosed(1, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void routesKeepToTheRoadsAndAreWithinTheBoundOfTheQuickestWay(int seed) {
        Dice dice = Dice.of(seed);
        TestRoads streets = seed % 4 == 0 ? TestRoads.random(dice) : TestRoads.mixed(dice);
        Router router = streets.traffic.router();
        RoadGraph graph = router.graph;
        int from = streets.anyRoad(dice);
        Map<Integer, Way> shortest = search(streets, graph, from);

        for (int to : streets.roads.stream().toArray()) {
            Way way = shortest.get(to);
            assertThat(graph.networks.leads(from, to)).isEqualTo(way != null);
            assertThat(streets.traffic.connects(from, to))
                    .isEqualTo(way != null && streets.reach(to).get(from));
            if (way != null) {
                int bound = (int) (1.25 * (way.halfSeconds() + way.nodes()));
                assertThat(drive(streets, from, to, router.route(from, to))).isBetween(way.halfSeconds(), bound);
            }
        }
    }

    /** Follows a route, and returns its time. */
    private static int drive(TestRoads streets, int from, int to, char[] route) {
        int lot = from;
        int time = 0;
        for (char leg : route) {
            for (int left = Leg.length(leg); left > 0; left--) {
                assertThat(streets.canDrive(lot, Leg.direction(leg))).isTrue();
                lot += streets.grid.step(Leg.direction(leg));
                time += halfSeconds(streets, lot);
            }
        }
        assertThat(lot).isEqualTo(to);
        return time;
    }

    private static int halfSeconds(TestRoads streets, int lot) {
        return streets.traffic.layout.isAvenue(lot) ? 1 : 2;
    }

    private static Map<Integer, Way> search(TestRoads streets, RoadGraph graph, int from) {
        Map<Integer, Way> ways = new HashMap<>(Map.of(from, new Way(0, 0)));
        Queue<Integer> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            int lot = open.remove();
            Way here = ways.get(lot);
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                int beside = lot + graph.grid.step(direction);
                Way onward = new Way(
                        here.halfSeconds() + halfSeconds(streets, beside),
                        here.nodes() + (graph.nodeAt(lot) < 0 ? 0 : 1));
                if (streets.canDrive(lot, direction)
                        && (!ways.containsKey(beside)
                                || onward.halfSeconds() < ways.get(beside).halfSeconds())) {
                    ways.put(beside, onward);
                    open.add(beside);
                }
            }
        }
        return ways;
    }
}
