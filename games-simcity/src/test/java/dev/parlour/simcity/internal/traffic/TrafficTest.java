package dev.parlour.simcity.internal.traffic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Dice;
import dev.parlour.simcity.internal.traffic.TestRoads.Ended;
import dev.parlour.simcity.internal.traffic.TestRoads.Spot;
import dev.parlour.simcity.internal.traffic.Traffic.Ending;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TrafficTest {
    static IntStream seeds() {
        return IntStream.rangeClosed(1, 25);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyVehicleIsAccountedForWhileRoadsComeAndGoAndAllGetOffTheRoadInTheEnd(int seed) {
        Dice dice = Dice.of(seed);
        TestRoads streets = TestRoads.random(dice);
        for (int step = 0; step < 150; step++) {
            for (int trip = 0; trip <= seed; trip++) {
                streets.start(streets.anyRoad(dice), streets.anyRoad(dice));
            }
            int roll = dice.nextInt(20);
            if (roll == 0) {
                streets.paveAtRandom(dice);
            } else if (roll < 3) {
                streets.bulldoze(streets.anyRoad(dice));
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
        for (int i = 0; i < ring.length * Grid.DIRECTIONS; i++) {
            assertThat(streets.start(ring[i % ring.length], ring[(i + 7) % ring.length]))
                    .isTrue();
        }
        Map<Long, Spot> full = streets.spots();
        streets.step(1);
        assertThat(streets.spots()).as("nobody has room to move").isEqualTo(full);

        for (int step = 0; step < 600; step++) {
            stepLawfully(streets);
        }

        assertThat(streets.traffic.tripCounts()).isEqualTo(new Traffic.TripCounts(80, 80, 0, 0, 0));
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
                                    : !streets.traffic.connects(lot, one.trip().goal))
                    .as("%s is true of it", one.ending())
                    .isTrue();
        }
        assertThat(gone).as("vanished").isEmpty();
        assertThat(after.keySet())
                .allMatch(
                        trip -> streets.grid.distance(
                                        before.get(trip).lot(), after.get(trip).lot())
                                <= 1,
                        "moved a lot at most");
        Traffic.TripCounts tripCounts = streets.traffic.tripCounts();
        assertThat(tripCounts.started())
                .isEqualTo(tripCounts.finished() + after.size() + tripCounts.bulldozed() + tripCounts.cutOff());
    }

    private static long count(TestRoads streets, Ending ending) {
        return streets.ended.stream().filter(one -> one.ending() == ending).count();
    }
}
