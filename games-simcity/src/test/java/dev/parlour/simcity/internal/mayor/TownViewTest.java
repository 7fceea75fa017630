package dev.parlour.simcity.internal.mayor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Panel;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.simcity.internal.TownPlayer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TownViewTest {
    @ParameterizedTest
    @CsvSource({"valley, Next", "jam, On time", "smog, Pollution"})
    void onlyWhatDecidesTheGameStandsAboveTheAdvice(String world, String last) throws Exception {
        List<Panel> panels = TownPlayer.of(world, 1).city.view().panels();

        assertThat(((Facts) panels.get(1)).facts())
                .extracting(Fact::label)
                .containsExactly("Day", "Population", "Money", "Tax 10%", last);
        assertThat(panels.get(2).title()).isEqualTo("Advice");
        assertThat(panels.stream().map(Panel::text).toList().toString())
                .containsOnlyOnce("On time: ")
                .containsOnlyOnce("Pollution: ");
    }

    @Test
    void aTownIsIntroducedOnlyUntilTimePasses() throws Exception {
        TownPlayer mayor = TownPlayer.of("jam", 1);
        assertThat(mayor.city.intro()).anyMatch(text -> text.contains("Get the cars past the wood"));

        mayor.send("tick");
        assertThat(mayor.city.intro()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"first-town", "valley", "boom", "jam", "smog", "bridges", "airlift"})
    void theIntroductionsExampleWorks(String world) throws Exception {
        TownPlayer mayor = TownPlayer.of(world, 1);
        String example = String.join(" ", mayor.city.intro()).replaceFirst(".*such as \"(.*)\".*", "$1");

        assertThat(mayor.send(example)).startsWith("Laid ");
    }

    @Test
    void theFocusIsOnTheStreetsAndStaysOnTheLand() throws Exception {
        assertThat(focus(TownPlayer.afterLines())).isEqualTo(Region.of(0, 0, 600, 300));
        assertThat(focus(TownPlayer.afterLines("road 100 50 100 50", "road 300 200 390 200")))
                .isEqualTo(Region.of(60, 10, 380, 240));
        assertThat(focus(TownPlayer.afterLines("road 590 290 590 290"))).isEqualTo(Region.of(400, 100, 200, 200));
    }

    @Test
    void aLostGameStaysOnItsLastDay() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("goal population 8", "deadline 20");

        assertThat(mayor.passDays(30)).startsWith("Day: 20 of 20.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tax 5", "tax 5%", "tax 5 %"})
    void theTaxMayHaveAPercentSign(String line) throws Exception {
        assertThat(TownPlayer.afterLines().send(line)).isEqualTo("The tax is 5%.");
    }

    @Test
    void overlayAloneTakesTheNext() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines();

        assertThat(mayor.send("overlay")).startsWith("Overlay: traffic");
        assertThat(mayor.send("overlay")).startsWith("Overlay: pollution");
    }

    private static Region focus(TownPlayer mayor) {
        return ((Scene) mayor.city.view().panels().get(0)).focus();
    }
}
