package dev.parlour.simcity.internal.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.internal.TownPlayer;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class DayLogTest {
    private static final String STREET = "road 60 150 340 150";

    private static TownPlayer taxTownAfter(int rounds, String... lines) throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(
                STREET,
                "home 100 140 190 140",
                "shop 200 160 220 160",
                "park 100 130 190 130",
                "factory 300 140 330 140");
        for (int round = 0; round < rounds; round++) {
            List.of(lines).forEach(mayor::send);
        }
        return mayor;
    }

    @Test
    void aTaxThatIsDroppedForTheEveningGainsNoPeople() throws Exception {
        TownPlayer high = taxTownAfter(21, "tax 20", "tick 120");
        TownPlayer trick = taxTownAfter(21, "tax 20", "tick 119", "tax 0", "tick 1");

        assertThat(trick.town.census().population())
                .isEqualTo(high.town.census().population());
        assertThat(trick.money()).isLessThan(high.money());
        assertThat(taxTownAfter(21, "tax 0", "tick 120").town.census().population())
                .isGreaterThan(high.town.census().population());
    }

    @Test
    void oneCheapDayInThreeIsFeltAsTheMeanOfTheThree() throws Exception {
        TownPlayer trick = taxTownAfter(2, "tax 20", "tick 240", "tax 5", "tick 120");
        trick.send("tax 20");

        assertThat(trick.send("why 500 250"))
                .isEqualTo(taxTownAfter(6, "tax 15", "tick 120").send("why 500 250"));
    }

    @Test
    void whenTheTaxIsHighDoesNotChangeWhatItBrings() throws Exception {
        TownPlayer morning = taxTownAfter(1, "tax 20", "tick 60", "tax 0", "tick 60");
        TownPlayer afternoon = taxTownAfter(1, "tax 0", "tick 60", "tax 20", "tick 60");

        assertThat(morning.money())
                .isEqualTo(afternoon.money())
                .isEqualTo(taxTownAfter(1, "tick 120").money());
    }

    @Test
    void smokeAndParksCountForAsLongAsTheyStood() throws Exception {
        String[] smoky = {STREET, "level 5", "home 100 140", "factory 110 140"};
        TownPlayer plain = TownPlayer.afterLines(smoky);
        TownPlayer trick = TownPlayer.afterLines(smoky);

        plain.passDays(1);
        List.of("tick 119", "bulldoze 110 140", "park 80 120 120 130", "tick 1").forEach(trick::send);

        assertThat(Metric.POLLUTION.of(trick.town))
                .isEqualTo(Metric.POLLUTION.of(plain.town))
                .isGreaterThan(25);
        assertThat(trick.town.treasury.upkeep()).isEqualTo(plain.town.treasury.upkeep() - 1);
        trick.passDays(1);
        assertThat(Metric.POLLUTION.of(trick.town)).isZero();
    }

    @Test
    void jobsAndHomesOfTheLastSecondCountForNothing() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("goal population 80", STREET, "home 100 140");

        List.of("tick 119", "factory 300 140 330 140", "home 110 140 190 140").forEach(mayor::send);

        assertThat(mayor.town.dayLog.census().jobs()).isZero();
        assertThat(mayor.send("tick 1")).doesNotContain("Every goal is met");
        assertThat(mayor.send("why 110 140")).contains("It has not seen a whole day yet.");
        assertThat(mayor.passDays(1)).contains("Every goal is met");
    }

    @Test
    void aTownStoredInTheMiddleOfADayEndsItAlike() throws Exception {
        TownPlayer mayor =
                taxTownAfter(1, "tax 3", "tick 150", "tax 17", "bulldoze 300 140", "park 100 120", "tick 30", "tax 9");
        City loaded = TestPlays.GAME.read(new StringReader(TestPlays.snapshot(mayor.city)), "", 1);

        mayor.passDays(2);
        TestPlays.type(loaded, "tick 240");

        assertThat(TestPlays.snapshot(loaded)).isEqualTo(TestPlays.snapshot(mayor.city));
    }

    @Test
    void aTripThatCannotBeMadeIsNotOnTime() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(STREET, "home 100 140");

        assertThat(mayor.city.view().text()).contains("On time: no trips");
        mayor.passDays(1);
        assertThat(mayor.city.view().text()).contains("On time: 0%");
    }

    @Test
    void aTownWithoutPeopleMeetsNoGoalAboutThem() throws Exception {
        assertThat(TownPlayer.afterLines("goal ontime 85").passDays(3)).doesNotContain("goal");
        assertThat(TownPlayer.afterLines("goal pollution 5").passDays(3)).doesNotContain("goal");
    }
}
