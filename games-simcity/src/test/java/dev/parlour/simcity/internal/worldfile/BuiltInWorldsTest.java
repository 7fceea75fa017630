package dev.parlour.simcity.internal.worldfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Status;
import dev.parlour.core.TextFiles;
import dev.parlour.simcity.internal.TownPlayer;
import dev.parlour.simcity.internal.town.Advice;
import dev.parlour.simcity.internal.town.Metric;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInWorldsTest {
    private static final List<String> SCENARIOS = List.of("boom", "jam", "smog", "bridges", "airlift");
    private static final List<String> KINDS = List.of("road", "home", "shop", "factory", "park");

    static Stream<Arguments> scenariosAndSeeds() {
        return SCENARIOS.stream().flatMap(id -> Stream.of(1, 2, 3).map(seed -> Arguments.of(id, seed)));
    }

    static Stream<Arguments> scenariosAndKinds() {
        return Stream.of("boom", "jam", "smog").flatMap(id -> KINDS.stream().map(kind -> Arguments.of(id, kind)));
    }

    @ParameterizedTest
    @MethodSource("scenariosAndSeeds")
    void recordedCommandsWinWithDaysToSpare(String id, int seed) throws Exception {
        TownPlayer mayor = TownPlayer.of(id, seed);

        recorded(id).stream()
                .takeWhile(any -> mayor.city.status() == Status.PLAYING)
                .forEach(mayor::send);

        assertThat(mayor.city.status()).isEqualTo(Status.WON);
        assertThat(mayor.town.day()).isLessThan(mayor.town.scenario.deadline() - 3);
    }

    @ParameterizedTest
    @FieldSource("SCENARIOS")
    void doingNothingLoses(String id) throws Exception {
        TownPlayer mayor = TownPlayer.of(id, 1);

        assertThat(mayor.passDays(100)).contains("The town votes you out.");
        assertThat(mayor.city.status()).isEqualTo(Status.LOST);
    }

    /** Builds what the winner built of that kind, then whatever the menu proposes, keeping a little for the upkeep. */
    @ParameterizedTest
    @MethodSource("scenariosAndKinds")
    void buildingOnlyOneKindOfThingLoses(String id, String kind) throws Exception {
        TownPlayer mayor = TownPlayer.of(id, 1);
        List<String> plan = recorded(id).stream()
                .filter(line -> line.startsWith(kind) || (kind.equals("road") && line.startsWith("bulldoze")))
                .toList();
        int itemsAtFirst = mayor.town.space.nextId();

        while (mayor.city.status() == Status.PLAYING) {
            plan = plan.stream().filter(line -> !mayor.trySend(line)).toList();
            boolean hasRoom = true;
            while (hasRoom && mayor.money() > 400) {
                hasRoom = mayor.choose("Add a " + kind);
            }
            mayor.passDays(1);
        }

        assertThat(mayor.city.status()).isEqualTo(Status.LOST);
        assertThat(mayor.town.space.nextId()).isGreaterThan(itemsAtFirst + 8);
    }

    static Stream<Arguments> scenariosAndMayors() {
        return SCENARIOS.stream()
                .flatMap(id -> Stream.of(ThoughtlessMayor.values()).map(way -> Arguments.of(id, way)));
    }

    @ParameterizedTest
    @MethodSource("scenariosAndMayors")
    void playingWithoutThoughtLoses(String id, ThoughtlessMayor way) throws Exception {
        for (int seed = 1; seed <= 2; seed++) {
            TownPlayer mayor = TownPlayer.of(id, seed);
            int itemsAtFirst = mayor.town.space.nextId();

            way.play(mayor, seed, 100);

            assertThat(mayor.city.status()).isEqualTo(Status.LOST);
            assertThat(mayor.town.space.nextId()).isGreaterThan(itemsAtFirst + 8);
        }
    }

    /** So it is the scenarios that defeat these mayors, and no fault of their own. */
    @ParameterizedTest
    @EnumSource
    void playingWithoutThoughtWinsTheTutorial(ThoughtlessMayor way) throws Exception {
        TownPlayer mayor = TownPlayer.of("first-town", 1);
        mayor.choose("Add a road");

        way.play(mayor, 1, 40);

        assertThat(mayor.city.status()).isEqualTo(Status.WON);
    }

    /** The plan follows the advice: where it reports a queue, another street and another bridge are built. */
    @Test
    void bridgesIsWonByAPlanThatWasNotOptimised() throws Exception {
        TownPlayer mayor = TownPlayer.of("bridges", 1);
        recorded("bridges-plain").forEach(mayor::send);

        assertThat(mayor.city.status()).isEqualTo(Status.WON);
    }

    @Test
    void airliftIsNotWonWithoutItsAirport() throws Exception {
        TownPlayer mayor = TownPlayer.of("airlift", 1);

        recorded("airlift").stream().filter(line -> !line.startsWith("airport")).forEach(mayor::trySend);

        assertThat(mayor.city.status()).isEqualTo(Status.LOST);
    }

    @Test
    void jamOpensOnAQueue() throws Exception {
        TownPlayer mayor = TownPlayer.of("jam", 1);

        assertThat(mayor.city.traffic()).hasSizeGreaterThan(30);
        assertThat(Metric.ONTIME.of(mayor.town)).isLessThan(80);
        assertThat(mayor.send("advice")).startsWith("Trips take too long.").contains("The worst queue is at ");
    }

    @Test
    void jamIsNotClearedWithoutNewRoads() throws Exception {
        TownPlayer mayor = TownPlayer.of("jam", 1);

        recorded("jam").stream().filter(line -> !line.startsWith("road")).forEach(mayor::trySend);

        assertThat(mayor.city.status()).isEqualTo(Status.LOST);
    }

    @Test
    void smogOpensOnDirtyAir() throws Exception {
        TownPlayer mayor = TownPlayer.of("smog", 1);

        assertThat(Metric.POLLUTION.of(mayor.town)).isGreaterThan(25);
        assertThat(mayor.send("advice")).startsWith("Homes are choking.");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void firstTownIsWonFromTheMenuByFollowingItsAdvice(long seed) throws Exception {
        TownPlayer mayor = TownPlayer.of("first-town", seed);
        for (int step : new int[] {1, 2, 2, 2, 2, 3, 4}) {
            assertThat(mayor.send("advice")).startsWith("Step " + step + " of 6");
            followAdvice(mayor);
        }

        while (mayor.city.status() == Status.PLAYING && mayor.town.day() < 20) {
            followAdvice(mayor);
            mayor.choose("Pass the day");
        }

        assertThat(mayor.city.status()).isEqualTo(Status.WON);
    }

    @Test
    void valleyGrowsToATownByFollowingItsAdvice() throws Exception {
        TownPlayer mayor = TownPlayer.of("valley", 1);

        while (mayor.city.status() == Status.PLAYING && mayor.town.day() < 50) {
            for (int builds = 0; builds < 3; builds++) {
                followAdvice(mayor);
            }
            mayor.choose("Pass the day");
        }

        assertThat(mayor.city.status()).isEqualTo(Status.PLAYING);
        assertThat(mayor.town.census().population()).isGreaterThan(600);
    }

    /** Builds the first thing that the advice asks for, with a new street if there is no room for it. */
    private static void followAdvice(TownPlayer mayor) {
        String wish = Advice.of(mayor.town)
                .get(0)
                .replaceFirst("^.*?(Lay|Build|Plant|plant) |^.*", "")
                .replace("factories", "factory")
                .toLowerCase(Locale.ROOT);
        KINDS.stream()
                .filter(wish::contains)
                .min(Comparator.comparingInt(wish::indexOf))
                .ifPresent(kind -> {
                    if (!mayor.choose("Add a " + kind) && mayor.money() > 400) {
                        mayor.choose("Add a road");
                    }
                });
    }

    private static List<String> recorded(String id) throws IOException {
        return TextFiles.resource(BuiltInWorldsTest.class, id + "-won.txt")
                .lines()
                .toList();
    }
}
