package dev.parlour.simcity.internal.traffic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Dice;
import dev.parlour.simcity.internal.traffic.TestRoads.Ended;
import dev.parlour.simcity.internal.traffic.TestRoads.Spot;
import dev.parlour.simcity.internal.traffic.Traffic.Ending;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TrafficTest {
    private static final int[] EAST = {0, 10, 20, 10};
    private static final int[] WEST = {20, 10, 0, 10};
    private static final int[] SOUTH = {10, 0, 10, 20};

    static IntStream seeds() {
        return IntStream.rangeClosed(1, 25);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyVehicleIsAccountedForWhileRoadsComeAndGoAndAllGetOffTheRoadInTheEnd(int seed) {
        Dice dice = Dice.of(seed);
        TestRoads streets = TestRoads.mixed(dice);
        for (int step = 0; step < 150; step++) {
            for (int trip = 0; trip <= seed; trip++) {
                streets.start(streets.anyRoad(dice), streets.anyRoad(dice));
            }
            int roll = dice.nextInt(20);
            if (roll == 0) {
                streets.paveAtRandom(dice);
            } else if (roll < 3) {
                streets.bulldoze(streets.anyRoad(dice));
            } else if (roll < 6) {
                streets.rebuildAtRandom(dice);
            }
            stepLawfully(streets);
        }
        for (int step = 0; step < 5000 && streets.traffic.tripCounts().underWay() > 0; step++) {
            stepLawfully(streets);
        }

        assertThat(streets.traffic.tripCounts())
                .isEqualTo(new Traffic.TripCounts(
                        streets.ended.size(),
                        count(streets, Ending.ARRIVED),
                        0,
                        count(streets, Ending.BULLDOZED),
                        count(streets, Ending.CUT_OFF)));
        assertThat(count(streets, Ending.ARRIVED)).isPositive();
    }

    @Test
    void aLaneCarriesOneVehicleEveryTwoSecondsAndTheRestQueue() {
        TestRoads streets = new TestRoads().pave(0, 0, 20, 0);
        int refused = 0;
        for (int step = 0; step < 140; step++) {
            if (step == 40) {
                streets.ended.clear();
            }
            refused += streets.start(0, 0, 20, 0) ? 0 : 1;
            stepLawfully(streets);
        }

        assertThat(streets.ended).hasSize(50);
        assertThat(refused).isGreaterThan(60);
        assertThat(streets.traffic.congestion.jam(streets.grid.lot(0, 0))).isGreaterThan(Congestion.FULL / 2);
    }

    @Test
    void anAvenueCarriesTwiceAsManyInHalfTheTime() {
        assertThat(flow(crossroads(), EAST)).containsExactly(50L);
        assertThat(flow(crossroads().avenues(), EAST, WEST)).containsExactly(100L, 100L);
        assertThat(timeOf(new TestRoads().pave(0, 0, 20, 0), 0, 20)).isEqualTo(21);
        assertThat(timeOf(new TestRoads().pave(0, 0, 20, 0).avenues(), 0, 20)).isEqualTo(11);
    }

    @Test
    void aOneWayStreetGivesBothLanesToOneDirection() {
        assertThat(flow(crossroads().oneWay(0, 10, 0, 20), EAST, WEST)).containsExactly(100L, 0L);
    }

    @Test
    void theWayBackGoesRoundAOneWayStreet() {
        TestRoads streets = withBypass().oneWay(2, 0, 0, 16);

        assertThat(timeOf(streets, 0, 20)).isEqualTo(21);
        assertThat(timeOf(streets, 20, 0)).isEqualTo(25);
    }

    @Test
    void crossingStreamsShareAJunctionEvenlyAndOpposingOnesDoNotHinderEachOther() {
        assertThat(flow(crossroads(), EAST, SOUTH)).allMatch(arrived -> arrived == 33 || arrived == 34);
        assertThat(flow(crossroads(), EAST, WEST)).containsExactly(50L, 50L);
    }

    @Test
    void aLeftTurnGivesWayToOncomingTrafficAndARightTurnDoesNot() {
        assertThat(flow(crossroads(), new int[] {0, 10, 10, 0}, WEST).get(0)).isBetween(30L, 45L);
        assertThat(flow(crossroads(), new int[] {0, 10, 10, 20}, WEST)).containsExactly(50L, 50L);
    }

    @Test
    void aNewTripGoesRoundAJamThatIsOnItsShortestWay() {
        assertThat(takesTheBypass(false)).isFalse();
        assertThat(takesTheBypass(true)).isTrue();
    }

    @Test
    void aVehicleFindsAnotherWayWhenTheRoadAheadIsRemoved() {
        TestRoads streets = withBypass();
        streets.start(0, 0, 20, 0);
        streets.step(2);
        streets.bulldoze(streets.grid.lot(10, 0));
        for (int step = 0; step < 60; step++) {
            stepLawfully(streets);
        }

        assertThat(streets.ended).extracting(Ended::ending).containsExactly(Ending.ARRIVED);
        assertThat(streets.ended.get(0).steps()).isGreaterThan(24);
    }

    @Test
    void aTripIsCancelledWithItsReasonWhenItsRoadOrItsOnlyWayGoes() {
        TestRoads streets = new TestRoads().pave(0, 0, 20, 0);
        streets.start(0, 0, 20, 0);
        streets.start(10, 0, 20, 0);
        streets.bulldoze(streets.grid.lot(10, 0));
        streets.step(20);

        assertThat(streets.ended).extracting(Ended::ending).containsExactly(Ending.BULLDOZED, Ending.CUT_OFF);
    }

    @Test
    void aRingWithEveryPlaceTakenDrains() {
        TestRoads streets = new TestRoads()
                .pave(0, 0, 5, 0)
                .pave(5, 0, 5, 5)
                .pave(0, 5, 5, 5)
                .pave(0, 0, 0, 5);
        int[] ring = new int[20];
        ring[0] = streets.grid.lot(0, 0);
        for (int i = 1; i < ring.length; i++) {
            ring[i] = ring[i - 1] + streets.grid.step((i - 1) / 5);
        }
        for (int i = 0; i < 3 * ring.length; i++) {
            assertThat(streets.start(ring[i % ring.length], ring[(i + 7) % ring.length]))
                    .isTrue();
        }
        Map<Long, Spot> full = streets.spots();
        streets.step(1);
        assertThat(streets.spots()).as("nobody has room to move").isEqualTo(full);

        for (int step = 0; step < 600; step++) {
            stepLawfully(streets);
        }

        assertThat(streets.traffic.tripCounts()).isEqualTo(new Traffic.TripCounts(60, 60, 0, 0, 0));
    }

    private static boolean takesTheBypass(boolean isJammed) {
        TestRoads streets = withBypass();
        for (int step = 0; isJammed && step < 80; step++) {
            streets.start(8, 0, 13, 0);
            streets.start(10, 0, 13, 0);
            streets.step(1);
        }
        streets.start(0, 0, 20, 0);
        long trip = streets.traffic.tripCounts().started();
        streets.step(8);
        return streets.grid.row(streets.spots().get(trip).lot()) > 0;
    }

    private static TestRoads withBypass() {
        return new TestRoads()
                .pave(0, 0, 20, 0)
                .pave(2, 0, 2, 2)
                .pave(2, 2, 18, 2)
                .pave(18, 0, 18, 2);
    }

    /** Takes a step, and checks all that must hold of any step. */
    private static void stepLawfully(TestRoads streets) {
        Map<Long, Spot> before = streets.spots();
        int endedBefore = streets.ended.size();
        streets.traffic.step();
        Map<Long, Spot> after = streets.spots();

        assertThat(new HashSet<>(after.values())).as("places taken").hasSize(after.size());
        assertThat(after.values()).allMatch(spot -> streets.roads.get(spot.lot()), "on a road");
        Set<Long> gone = new HashSet<>(before.keySet());
        gone.removeAll(after.keySet());
        for (Ended one : streets.ended.subList(endedBefore, streets.ended.size())) {
            assertThat(gone.remove(one.trip().number())).as("ended once").isTrue();
            int lot = before.get(one.trip().number()).lot();
            assertThat(
                            one.ending() == Ending.ARRIVED
                                    ? lot == one.trip().goal
                                    : !streets.reach(lot).get(one.trip().goal))
                    .as("%s is true of it", one.ending())
                    .isTrue();
        }
        assertThat(gone).as("vanished").isEmpty();
        checkMoves(streets, before, after);
        Traffic.TripCounts tripCounts = streets.traffic.tripCounts();
        assertThat(tripCounts.started())
                .isEqualTo(tripCounts.finished() + after.size() + tripCounts.bulldozed() + tripCounts.cutOff());
    }

    /** Checks that each move is allowed, and that no junction is entered from both axes at once. */
    private static void checkMoves(TestRoads streets, Map<Long, Spot> before, Map<Long, Spot> after) {
        Set<Spot> wereTaken = new HashSet<>(before.values());
        Map<Integer, Integer> axisAt = new HashMap<>();
        assertThat(after.keySet())
                .allMatch(
                        trip -> {
                            Spot spot = after.get(trip);
                            int lot = before.get(trip).lot();
                            int lots = streets.grid.distance(lot, spot.lot());
                            boolean isLawful = lots <= 2;
                            for (int left = lots; left > 0 && isLawful; left--) {
                                isLawful = streets.canDrive(lot, spot.heading());
                                lot += streets.grid.step(spot.heading());
                                isLawful &= lots == 1 || streets.traffic.layout.isAvenue(lot);
                                // Only a full ring moves up into places that were taken, and it does so all at once.
                                if (isLawful && !wereTaken.contains(spot) && streets.isJunction(lot)) {
                                    isLawful = axisAt.computeIfAbsent(lot, any -> spot.heading() % 2)
                                            == spot.heading() % 2;
                                }
                            }
                            return isLawful && lot == spot.lot();
                        },
                        "kept to the way, the speed limit and its turn");
    }

    /** Keeps some streams as full as they can be, and returns how many of each arrive in 100 steps. */
    private static List<Long> flow(TestRoads streets, int[]... streams) {
        for (int step = 0; step < 200; step++) {
            if (step == 100) {
                streets.ended.clear();
            }
            for (int[] ends : streams) {
                streets.start(ends[0], ends[1], ends[2], ends[3]);
                streets.start(ends[0], ends[1], ends[2], ends[3]);
            }
            stepLawfully(streets);
        }
        return Stream.of(streams)
                .map(ends -> streets.ended.stream()
                        .filter(one -> one.trip().goal == streets.grid.lot(ends[2], ends[3]))
                        .count())
                .toList();
    }

    private static int timeOf(TestRoads streets, int column, int goalColumn) {
        streets.start(column, 0, goalColumn, 0);
        streets.step(60);
        return streets.ended.get(streets.ended.size() - 1).steps();
    }

    private static TestRoads crossroads() {
        return new TestRoads().pave(0, 10, 20, 10).pave(10, 0, 10, 20);
    }

    private static long count(TestRoads streets, Ending ending) {
        return streets.ended.stream().filter(one -> one.ending() == ending).count();
    }
}
