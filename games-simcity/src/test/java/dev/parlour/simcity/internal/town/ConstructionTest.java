package dev.parlour.simcity.internal.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Choice;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Reply;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.internal.TownPlayer;
import dev.parlour.simcity.space.FlatPosition;
import dev.parlour.simcity.space.FlatSize;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConstructionTest {
    @Test
    void roadFillsOnlyTheFreeLotsAndSoJoinsWhatItCrosses() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("road 0 50 100 50");

        assertThat(mayor.send("road 57 3 52 109")).isEqualTo("Laid 10 lots of road for 100.");

        assertThat(mayor.items(Kind.ROAD)).hasSize(3);
        assertThat(mayor.town.traffic.connects(mayor.lot(0, 50), mayor.lot(50, 100)))
                .isTrue();
        assertThat(mayor.money()).isEqualTo(9_900);
    }

    @Test
    void roadTurnsOneCornerAndSaysWhereItHasGaps() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("park 20 0");

        assertThat(mayor.send("road 0 0 40 20")).startsWith("Laid 6 lots").contains("It has gaps");

        assertThat(mayor.town.traffic.connects(mayor.lot(30, 0), mayor.lot(40, 20)))
                .isTrue();
        assertThat(mayor.town.traffic.connects(mayor.lot(0, 0), mayor.lot(40, 20)))
                .isFalse();
    }

    @Test
    void bulldozerSplitsARoadItemInTwo() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("road 0 50 100 50");

        assertThat(mayor.send("bulldoze 30 50 40 50")).isEqualTo("Bulldozed 2 lots for 10.");

        assertThat(mayor.items(Kind.ROAD))
                .map(Item::getPosition)
                .containsExactly(new FlatPosition(0, 50), new FlatPosition(50, 50));
        assertThat(mayor.items(Kind.ROAD))
                .map(Item::getSize)
                .containsExactly(new FlatSize(30, 10), new FlatSize(60, 10));
    }

    @Test
    void bulldozerCancelsTheTripsOnARoadAndAccountsForThem() throws Exception {
        TownPlayer mayor = TownPlayer.of("jam", 1);
        int underWay = mayor.town.traffic.tripCounts().underWay();

        assertThat(mayor.send("bulldoze 0 0 470 310")).endsWith("That cancelled " + underWay + " trips.");

        assertThat(mayor.city.traffic()).isEmpty();
        assertThat(mayor.town.space.items()).isEmpty();
        assertThat(mayor.send("advice")).contains("0 under way + " + underWay + " bulldozed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            home 200 200         | No road passes 200, 200.
            shop 10 40           | The shop would overlap building 2
            park 10 50           | The park would overlap road 1
            road 0 50 100 50     | No lot on that line is free.
            airport 0 20         | The airport would overlap building 2
            airport 550 60       | would reach outside the land
            home 600 0           | That is off the land.
            home NaN 0           | That is off the land.
            road 600 0 700 90    | That is off the land.
            home 10              | Y is missing.
            bulldoze 200 200     | There is nothing to bulldoze at 200, 200.
            park 0 100 590 290   | That costs 72000, and the town has 10000.
            tax 21               | The tax is from 0 to 20 percent.
            tick 0               | N is from 1
            overlay trafic       | Did you mean "traffic"?
            """)
    void refusalNamesItsCauseAndChangesNothing(String line, String cause) throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("road 0 50 590 50", "home 10 40");
        String before = TestPlays.snapshot(mayor.city);

        Reply reply = TestPlays.type(mayor.city, line);

        assertThat(reply.kind()).isEqualTo(Reply.Kind.REFUSED);
        assertThat(reply.messages().get(0)).contains(cause);
        assertThat(TestPlays.snapshot(mayor.city)).isEqualTo(before);
    }

    @Test
    void areaIsBuiltOnlyBesideTheRoad() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("road 0 50 100 50");

        assertThat(mayor.send("home 0 0 20 100")).isEqualTo("Built 6 homes for 600.");
        assertThat(mayor.items(Kind.BUILDING)).hasSize(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            road 570 90 900 90     | Laid 3 lots of road for 30.
            home 10 40 -35 40      | Built 2 homes for 200.
            park 590 310 580 290   | Built 2 parks for 120.
            bulldoze 10 50 -10 -10 | Bulldozed 2 lots for 10.
            """)
    void aDragPastTheEdgeStopsThere(String line, String done) throws Exception {
        assertThat(TownPlayer.afterLines("road 0 50 100 50").send(line))
                .isEqualTo(done + " It stops at the edge of the land.");
    }

    @Test
    void anUnavailableChoiceAnswersWithItsReason() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines();
        Choice home = mayor.city.choices().get(1);

        assertThat(home.isAvailable()).isFalse();
        assertThat(TestPlays.type(mayor.city, home.command()).messages())
                .containsExactly("A home needs a road beside it. Lay a road first.");

        TownPlayer hemmedIn = TownPlayer.afterLines("road 0 0 0 0", "park 0 0 590 290");
        assertThat(hemmedIn.city.choices().subList(0, 5))
                .allSatisfy(choice -> assertThat(TestPlays.type(hemmedIn.city, choice.command())
                                .messages()
                                .get(0))
                        .startsWith("The menu finds no "));
    }

    @Test
    void upkeepIsPaidEachEvening() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("road 0 50 90 50", "factory 0 40", "park 0 0");

        mayor.send("tick 119");
        assertThat(mayor.money()).isEqualTo(10_000);
        mayor.send("tick");
        assertThat(mayor.money()).isEqualTo(10_000 - 10 - 3);
    }

    @Test
    void aTownInDebtBulldozesForFreeAndSoRecovers() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(
                "road 0 50 200 50",
                "level 3",
                "home 0 40 50 40",
                "shop 70 40",
                "factory 200 40",
                "road 0 200 590 200",
                "road 0 220 590 220",
                "road 0 240 590 240");
        mayor.send("park 0 100 540 120");
        while (mayor.money() >= 0 && mayor.town.day() < 10) {
            mayor.passDays(1);
        }
        long debt = mayor.money();

        assertThat(debt).isNegative();
        assertThat(mayor.send("bulldoze 0 200 590 240")).isEqualTo("Bulldozed 180 lots for 0.");
        assertThat(mayor.money()).isEqualTo(debt);
        mayor.passDays(5);
        assertThat(mayor.city.status()).isEqualTo(Status.PLAYING);
        assertThat(mayor.send("bulldoze 0 100")).isEqualTo("Bulldozed 1 lot for 5.");
    }

    @Test
    void fourEveningsInDebtAreBankruptcy() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("road 0 0 590 0");
        mayor.send("park 0 100 540 120");

        assertThat(mayor.passDays(2)).contains("The town is in debt");
        assertThat(mayor.send("advice")).contains("The money is running out.");
        assertThat(TestPlays.type(mayor.city, "road 0 10 0 10").messages())
                .containsExactly("That costs 10, and the town has -20. Raise the tax, or let time pass.");
        mayor.passDays(2);
        assertThat(mayor.city.status()).isEqualTo(Status.PLAYING);
        assertThat(mayor.passDays(1)).endsWith("The town is bankrupt.");
        assertThat(mayor.city.status()).isEqualTo(Status.LOST);
        assertThat(((HasEnding) mayor.city).ending().scores())
                .extracting(Score::label)
                .containsExactly("Population");
    }
}
