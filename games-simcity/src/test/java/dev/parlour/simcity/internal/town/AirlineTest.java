package dev.parlour.simcity.internal.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.simcity.internal.TownPlayer;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.Plane;
import dev.parlour.simcity.space.SolidPosition;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AirlineTest {
    private static final String MILL_TOWN = """
            road 0 50 590 50
            level 5
            park 0 20 100 30
            home 0 40 90 40
            shop 100 40
            factory 200 40 220 40
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "airport 240 60",
                "airport 520 60",
                "airport 240 60\nroad 330 50 330 100\nhome 320 70 340 80\nroad 220 50 220 100\nhome 230 70 230 80"
            })
    void planeClimbsCruisesAndLandsWhereItStarted(String airport) throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(MILL_TOWN, airport);
        Plane plane = (Plane) mayor.items(Kind.PLANE).get(0);
        SolidPosition stand = plane.getPosition();
        List<SolidPosition> path = new ArrayList<>();

        for (int tick = 0; tick < 600 && (path.isEmpty() || !plane.getPosition().equals(stand)); tick++) {
            mayor.send("tick");
            if (!plane.getPosition().equals(stand)) {
                path.add(plane.getPosition());
            }
        }

        assertThat(path).contains(new SolidPosition(580, stand.y(), 100));
        assertThat(path.get(0).z()).isLessThan(10);
        assertThat(path.get(path.size() - 1).z()).isLessThan(15);
        assertThat(plane.getPosition()).isEqualTo(stand);
    }

    @Test
    void airportEarnsItsPriceBackInATownWithGoodsToSpare() throws Exception {
        TownPlayer without = TownPlayer.afterLines(MILL_TOWN);
        TownPlayer with = TownPlayer.afterLines(MILL_TOWN);
        with.send("airport 240 60");

        without.passDays(40);
        with.passDays(40);

        assertThat(with.money()).isGreaterThan(without.money());
    }

    @Test
    void bulldozingAnAirportTakesItsPlaneToo() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(MILL_TOWN, "airport 240 60");

        mayor.send("bulldoze 310 80");

        assertThat(mayor.items(Kind.PLANE)).isEmpty();
        assertThat(mayor.send("why 240 60")).startsWith("Free land");
    }
}
