package dev.parlour.simcity.internal.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Scene;
import dev.parlour.simcity.internal.TownPlayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankTest {
    /** Starts with so many homes of 40 people, of which none can shrink before the third evening. */
    private static TownPlayer withHomes(int homes) throws Exception {
        StringBuilder lines = new StringBuilder("level 5\n");
        for (int home = 0; home < homes; home++) {
            int y = 10 + 30 * (home / 50);
            lines.append(home % 50 == 0 ? "road 0 " + y + " 590 " + y + "\n" : "");
            lines.append("home " + 10 * (home % 50) + " " + (y - 10) + "\n");
        }
        return TownPlayer.afterLines(lines.toString());
    }

    @ParameterizedTest
    @CsvSource({"24, 60, 0", "25, 120, 0", "50, 120, 500", "100, 240, 1950", "150, 360, 4050"})
    void aLargerTownPaysMoreToBuildAndForEachNewcomer(int homes, int park, int services) throws Exception {
        TownPlayer mayor = withHomes(homes);
        int upkeep = homes + mayor.town.land.roadLots();

        assertThat(((Scene) mayor.city.view().panels().get(0)).tools())
                .filteredOn(tool -> tool.name().equals("Park"))
                .extracting(tool -> tool.caption(tool.covered(0, 290, 0, 290)))
                .containsExactly("costs " + park);
        assertThat(mayor.send("park 0 290")).isEqualTo("Built 1 park for " + park + ".");
        mayor.passDays(1);

        assertThat(mayor.money()).isEqualTo(10_000 - park - upkeep - services);
        assertThat(mayor.send("advice"))
                .contains("upkeep took " + upkeep + (services == 0 ? ".\n" : ". Services took " + services + "."));
    }

    @Test
    void aNewRankIsAnnouncedOnceAndOutlastsAFall() throws Exception {
        TownPlayer mayor = withHomes(24);
        assertThat(mayor.city.view().text()).contains("Next: town at 1000");
        mayor.send("home 0 20 40 20");

        assertThat(mayor.passDays(1))
                .endsWith(
                        "With 1000 people, this is a town now! Building costs 2 times what it first did, and services "
                                + "5 a day for every 10 newcomers.");
        assertThat(mayor.send("advice")).contains("upkeep took 89.\n");
        assertThat(mayor.passDays(3)).doesNotContain("now!");
        assertThat(mayor.town.census().population()).isLessThan(1000);
        assertThat(mayor.city.view().text()).contains("Next: city at 2500");
    }

    @Test
    void newPricesAreAnnouncedOnAnEveningThatHasOtherNews() throws Exception {
        TownPlayer mayor = withHomes(24);
        mayor.town.scenario.addGoal(Metric.POPULATION, 1000);

        mayor.send("home 0 20 40 20");

        assertThat(mayor.passDays(1)).contains("Building costs 2 times", "Every goal is met.");
    }

    @Test
    void aTownThatPaysForServicesIsToldOfTheAirport() throws Exception {
        TownPlayer mayor = withHomes(30);
        mayor.passDays(1);
        assertThat(mayor.send("advice")).contains("An airport would");

        mayor.send("airport 400 20");

        assertThat(mayor.send("advice")).doesNotContain("An airport would");
    }
}
