package dev.parlour.simcity.internal.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Dice;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.internal.TownPlayer;
import dev.parlour.simcity.internal.mayor.TownPlay;
import dev.parlour.simcity.internal.traffic.Traffic;
import dev.parlour.simcity.internal.traffic.Trip;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TownTrafficTest {
    private static final int SIDE = 30;
    private static final List<String> EDITS =
            List.of("road", "road", "avenue", "oneway", "twoway", "bulldoze", "home", "shop", "factory", "park");

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void everyVehicleKeepsTheRulesOfTheGameSpaceWhateverTheMayorDoes(long seed) throws InvalidWorldException {
        Dice dice = Dice.of(seed);
        TownPlay city = randomTown(dice);
        for (int move = 0; move < 60; move++) {
            TestPlays.type(city, randomMove(dice));

            Traffic.TripCounts tripCounts = city.town.traffic.tripCounts();
            assertThat(city.traffic().toList()).allMatch(city.space()::fits).hasSize((int)
                    (tripCounts.started() - tripCounts.finished() - tripCounts.bulldozed() - tripCounts.cutOff()));
        }
        assertThat(city.town.traffic.tripCounts().finished()).isGreaterThan(100);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void aTownReadFromASnapshotHasTheSameFuture(long seed) throws IOException, InvalidWorldException {
        Dice dice = Dice.of(seed);
        City city = randomTown(dice);
        for (int round = 0; round < 5; round++) {
            City copy =
                    TestPlays.GAME.snapshots().orElseThrow().read(new StringReader(TestPlays.snapshot(city)), "", 0);
            for (int move = 0; move < 12; move++) {
                String line = randomMove(dice);
                assertThat(TestPlays.type(copy, line))
                        .hasToString(TestPlays.type(city, line).toString());
            }
            assertThat(TestPlays.snapshot(copy)).isEqualTo(TestPlays.snapshot(city));
        }
    }

    @Test
    void everyDriverComesBackFromWhereTheyWent() throws InvalidWorldException {
        Town town = TownPlayer.afterLines(
                        "road 0 100 300 100", "level 2", "home 0 90 20 90", "shop 150 90", "factory 300 90")
                .town;
        Map<Long, Trip.Errand> seen = new HashMap<>();
        long lastEarlyTrip = 0;
        for (int step = 1; step <= 3 * Town.DAY; step++) {
            town.tick();
            town.traffic.forEachVehicle((trip, lot, heading, lane) -> seen.put(trip.number(), trip.errand()));
            lastEarlyTrip = step == 2 * Town.DAY ? town.traffic.tripCounts().started() : lastEarlyTrip;
        }
        List<Trip.Errand> back = new ArrayList<>(seen.values());
        back.removeIf(errand -> errand.purpose() < TripDispatcher.HOMEWARD);

        assertThat(back).extracting(Trip.Errand::purpose).contains(TripDispatcher.HOMEWARD, TripDispatcher.EMPTY_TRUCK);
        for (long trip = 1; trip <= lastEarlyTrip; trip++) {
            Trip.Errand there = seen.get(trip);
            if (there.purpose() < TripDispatcher.HOMEWARD) {
                int purpose = there.purpose() == TripDispatcher.DELIVERY
                        ? TripDispatcher.EMPTY_TRUCK
                        : TripDispatcher.HOMEWARD;
                assertThat(back.remove(new Trip.Errand(purpose, there.sender(), there.receiver())))
                        .as("trip %d", trip)
                        .isTrue();
            }
        }
    }

    @Test
    void nobodySetsOutWithoutAWayHome() throws InvalidWorldException {
        TownPlayer mayor = TownPlayer.afterLines("road 0 100 300 100", "level 2", "home 0 90", "factory 300 90");

        assertThat(mayor.send("oneway 100 100 200 100")).contains("No road leads back");
        mayor.passDays(1);
        assertThat(mayor.town.traffic.tripCounts().started()).isZero();

        mayor.send("road 100 110 200 110");
        mayor.passDays(1);
        assertThat(mayor.town.traffic.tripCounts().finished()).isPositive();
    }

    /** A change to this number is a change to the rules, and saved games replay by the rules. */
    @Test
    void aFixedTownComesOutTheSameOnEveryJdk() throws IOException, InvalidWorldException {
        Dice dice = Dice.of(42);
        TownPlay city = randomTown(dice);
        for (int move = 0; move < 100; move++) {
            TestPlays.type(city, randomMove(dice));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        TownCodec.write(city.town, new DataOutputStream(bytes));
        CRC32 digest = new CRC32();
        digest.update(bytes.toByteArray());

        assertThat(digest.getValue()).isEqualTo(164796728L);
    }

    @Test
    void theMetropolisKeepsAHundredThousandVehiclesMoving() throws Exception {
        Town town = TownPlayer.of("metropolis", 1).town;
        for (int step = 0; step < 2 * Town.DAY; step++) {
            assertThat(town.traffic.tripCounts().underWay()).isBetween(100_000, 120_000);
            town.tick();
        }
        assertThat(town.traffic.tripCounts().finished()).isGreaterThan(100_000);
        Set<Long> trips = new HashSet<>();
        Set<Integer> places = new HashSet<>();
        town.traffic.forEachVehicle((trip, lot, heading, lane) -> {
            trips.add(trip.number());
            places.add(4 * lot + heading);
        });
        assertThat(List.of(trips.size(), places.size()))
                .containsOnly(town.traffic.tripCounts().underWay());
        assertThat(town.traffic.tripCounts().cutOff()).isZero();
    }

    private static TownPlay randomTown(Dice dice) throws InvalidWorldException {
        StringBuilder text = new StringBuilder("space 300 300 150\ntown 1000000\nlevel 3\n");
        text.append("road 0 150 290 150\n");
        for (int column = dice.nextInt(3); column < SIDE; column += 3 + dice.nextInt(6)) {
            text.append("road " + column * 10 + " 0 " + column * 10 + " 290\n");
        }
        text.append("avenue 0 200 290 200\nroad 0 100 290 100\noneway 290 100 0 100\n");
        text.append("road 0 0 290 0\nhome 0 10 290 50\nshop 0 140 290 140\nfactory 0 270 290 290\nrush\n");
        return (TownPlay) TestPlays.GAME.start(text.toString(), dice.nextInt(1000));
    }

    private static String randomMove(Dice dice) {
        if (dice.nextInt(2) == 0) {
            return "tick " + (1 + dice.nextInt(25));
        }
        String edit = dice.pick(EDITS);
        int x = dice.nextInt(SIDE);
        int y = dice.nextInt(SIDE);
        int reach = edit.matches("road|avenue|...way") ? SIDE : 4;
        return edit + " " + x * 10 + " " + y * 10 + " " + Math.min(SIDE - 1, x + dice.nextInt(reach)) * 10 + " "
                + Math.min(SIDE - 1, y + dice.nextInt(reach)) * 10;
    }
}
