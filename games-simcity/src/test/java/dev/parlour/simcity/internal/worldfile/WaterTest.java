package dev.parlour.simcity.internal.worldfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.internal.TownPlayer;
import dev.parlour.simcity.internal.town.Land;
import dev.parlour.simcity.internal.town.LotArea;
import dev.parlour.simcity.internal.traffic.Grid;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaterTest {
    private static boolean isDryWalk(Land land, int from, int to) {
        Set<Integer> seen = new HashSet<>();
        Deque<Integer> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            int lot = open.remove();
            if (land.grid.contains(land.grid.column(lot), land.grid.row(lot)) && !land.isWater(lot) && seen.add(lot)) {
                IntStream.range(0, Grid.DIRECTIONS).forEach(way -> open.add(lot + land.grid.step(way)));
            }
        }
        return seen.contains(to);
    }

    private static long bridges(Land land) {
        return new LotArea(0, 0, 99, 99)
                .on(land.grid)
                .filter(land::isRoad)
                .filter(land::isWater)
                .count();
    }

    @ParameterizedTest
    @CsvSource({
        "river 200 0 400 290 10, false",
        "river 590 100 0 200 10, false",
        "river 300 290 300 0 40, false",
        "river 300 0 300 150 40, true",
        "river 300 150 300 150 10, true",
        "lake 300 150 80, true"
    })
    void onlyARiverFromEdgeToEdgeCutsTheLandInTwo(String line, boolean isJoined) throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(line);

        assertThat(isDryWalk(mayor.town.land, mayor.lot(0, 0), mayor.lot(590, 290)))
                .isEqualTo(isJoined);
    }

    @ParameterizedTest
    @CsvSource({
        "lake 300 150 50, 300, 200, 300, 210",
        "coast north 50, 300, 20, 300, 70",
        "coast south 50, 300, 270, 300, 220",
        "coast west 50, 20, 150, 70, 150",
        "coast east 50, 570, 150, 520, 150"
    })
    void lakesAndCoastsLieWhereTheyArePut(String line, int wetX, int wetY, int dryX, int dryY) throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(line);

        assertThat(mayor.town.land.isWater(mayor.lot(wetX, wetY))).isTrue();
        assertThat(mayor.town.land.isWater(mayor.lot(dryX, dryY))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"lake 50 50 5, RADIUS is from 10 to 2000 m", "coast nort 50, north", "river 0 0 50 50, WIDTH is missing"
    })
    void aBadLineIsNamed(String line, String message) {
        assertThatThrownBy(() -> TestPlays.GAME.start("space 100 100 150\ntown 0\n" + line, 0))
                .hasMessageContaining(message);
    }

    @Test
    void aViewOfWaterAddsValueForFortyMetres() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("water 0 0 0 290");

        assertThat(IntStream.rangeClosed(1, 5)
                        .map(lots -> mayor.town.environment().value(mayor.lot(10 * lots, 100))))
                .containsExactly(62, 57, 52, 47, 42);
    }

    @Test
    void everyValleyHasARiverAndAFirstStreetOnDryLand() throws Exception {
        for (int seed = 0; seed < 20; seed++) {
            TownPlayer mayor = TownPlayer.of("valley", seed);
            assertThat(WorldFile.read(ValleyGenerator.text(seed), seed).findings())
                    .isEmpty();
            assertThat(isDryWalk(mayor.town.land, mayor.lot(0, 200), mayor.lot(630, 200)))
                    .isFalse();

            mayor.choose("Add a road");

            assertThat(mayor.town.land.roadLots()).isEqualTo(21);
            assertThat(bridges(mayor.town.land)).isZero();
            assertThat(mayor.choose("Add a home")).isTrue();
        }
    }

    @Test
    void theMenuFillsAnIslandBeforeItBridgesToTheMainland() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(
                "water 0 0 590 90", "water 0 210 590 290", "water 0 0 180 290", "water 420 0 460 290");
        Land land = mayor.town.land;

        while (bridges(land) == 0) {
            assertThat(mayor.choose("Add a road")).isTrue();
        }

        assertThat(land.roadLots()).isGreaterThan(100);
        assertThat(bridges(land)).isEqualTo(5);
        assertThat(land.roadBounds().right()).isEqualTo(50);
    }
}
