package dev.parlour.simcity.internal.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Status;
import dev.parlour.core.view.Action;
import dev.parlour.core.view.Text;
import dev.parlour.simcity.internal.TownPlayer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdviceTest {
    private static final String VILLAGE = "road 0 50 300 50\nhome 0 40 30 40\nshop 50 40\nfactory 250 40";
    private static final Map<LandUse, String> WISHES =
            Map.of(LandUse.HOME, "Build homes", LandUse.SHOP, "Build shops", LandUse.FACTORY, "Build factories");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bulldoze 200 50       | The road at 210, 50 does not join the rest.
            oneway 200 50 220 50  | One-way streets let no car back out from 210, 50.
            oneway 220 50 200 50  | One-way streets let no car in to 210, 50.
            avenue 240 50 260 50  | Only an avenue or bridge passes 250, 40,
            bulldoze 250 50 300 50 | No road passes the building at 250, 40.
            """)
    void aFaultOfTheRoadsComesFirstWithItsPlace(String line, String tip) throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(VILLAGE, line);

        assertThat(Advice.of(mayor.town).get(0)).startsWith(tip);
        mayor.passDays(1);
        assertThat(Advice.of(mayor.town).get(0)).startsWith(tip);
    }

    @Test
    void tripsAreNotCalledTooLongWhileNearlyAllAreOnTime() throws Exception {
        TownPlayer mayor = TownPlayer.of("bridges", 1);
        mayor.send("road 200 160 70 160");
        mayor.passDays(2);

        assertThat(Metric.ONTIME.of(mayor.town)).isGreaterThanOrEqualTo(95);
        assertThat(mayor.send("advice")).doesNotContain("Trips take too long");
    }

    @Test
    void aOneWayStreetWithAWayRoundIsNoFault() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(VILLAGE, "oneway 200 50 220 50");

        mayor.send("road 190 60 230 70");
        assertThat(mayor.send("advice")).doesNotContain("One-way");
    }

    @ParameterizedTest
    @ValueSource(strings = {"boom", "jam", "smog", "valley"})
    void tipsAskOnlyForWhatTheBarsShowAndInTheirOrder(String world) throws Exception {
        TownPlayer mayor = TownPlayer.of(world, 1);
        List<String> kinds = List.of("road", "home", "shop", "home", "factory");
        int wishes = 0;
        for (int day = 0; day < 15 && mayor.city.status() == Status.PLAYING; day++) {
            mayor.choose("Add a " + kinds.get(day % kinds.size()));
            mayor.passDays(1);
            List<String> tips = Advice.of(mayor.town);
            List<Integer> demands = tips.stream()
                    .flatMap(tip -> WISHES.keySet().stream().filter(use -> tip.contains(WISHES.getOrDefault(use, ""))))
                    .map(mayor.town.census()::demand)
                    .toList();

            assertThat(tips).hasSizeBetween(1, 3);
            assertThat(demands).doesNotContain(0).isSortedAccordingTo(Comparator.reverseOrder());
            wishes += demands.size();
        }
        assertThat(wishes).isPositive();
    }

    @Test
    void theTaxIsNeverToBeBothRaisedAndLowered() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("level 2", VILLAGE, "tax 19");
        mayor.passDays(1);
        assertThat(mayor.send("advice")).contains("lower the tax");

        mayor.send("road 0 60 590 290");
        mayor.send("road 10 70 580 290");
        mayor.send("road 10 80 570 290");
        mayor.send("park 0 100 400 120");
        mayor.passDays(1);

        assertThat(mayor.send("advice")).contains("Raise the tax").doesNotContain("lower the tax");
    }

    @Test
    void aClickOnATipAsksAboutThePlaceThatItNames() throws Exception {
        TownPlayer mayor = TownPlayer.of("smog", 1);
        List<Action> tips = ((Text) mayor.city.view().panels().get(2)).actions();

        assertThat(tips).isNotEmpty().allSatisfy(tip -> {
            String place = tip.command().replaceFirst("why (\\d+) (\\d+)", "$1, $2");
            assertThat(tip.label()).contains(place);
            assertThat(mayor.send(tip.command())).contains(" at " + place + ": ");
        });
    }
}
