package dev.parlour.simcity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Tool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TownRankTest {
    /** Starts with so many homes of 40 people, of which none can shrink before the third evening. */
    private static Mayor withHomes(int homes) throws Exception {
        StringBuilder lines = new StringBuilder("level 5\n");
        for (int home = 0; home < homes; home++) {
            int y = 10 + 30 * (home / 50);
            lines.append(home % 50 == 0 ? "road 0 " + y + " 590 " + y + "\n" : "");
            lines.append("home " + 10 * (home % 50) + " " + (y - 10) + "\n");
        }
        return Mayor.after(lines.toString());
    }

    @ParameterizedTest
    @CsvSource({"24, 60, 0", "25, 120, 0", "50, 120, 500", "100, 240, 1950", "150, 360, 4050"})
    void aLargerTownPaysMoreToBuildAndForEachNewcomer(int homes, int park, int services) throws Exception {
        Mayor mayor = withHomes(homes);
        int upkeep = homes + mayor.town.land().roadLots();

        assertThat(((Scene) mayor.city.view().panels().get(0)).tools())
                .extracting(Tool::name)
                .contains("Park " + park);
        assertThat(mayor.says("park 0 290")).isEqualTo("Built 1 park for " + park + ".");
        mayor.waits(1);

        assertThat(mayor.money()).isEqualTo(10_000 - park - upkeep - services);
        assertThat(mayor.says("advice"))
                .contains("upkeep took " + upkeep + (services == 0 ? ".\n" : ". Services took " + services + "."));
    }

    @Test
    void aNewRankIsAnnouncedOnceAndOutlastsAFall() throws Exception {
        Mayor mayor = withHomes(24);
        assertThat(mayor.city.view().text()).contains("Next: town at 1000");
        mayor.says("home 0 20 40 20");

        assertThat(mayor.waits(1))
                .endsWith(
                        "With 1000 people, this is a town now! Building costs 2 times what it first did, and services "
                                + "5 a day for every 10 newcomers.");
        assertThat(mayor.says("advice")).contains("upkeep took 89.\n");
        assertThat(mayor.waits(3)).doesNotContain("now!");
        assertThat(mayor.town.census().population()).isLessThan(1000);
        assertThat(mayor.city.view().text()).contains("Next: city at 2500");
    }

    @Test
    void aTownThatPaysForServicesIsToldOfTheAirport() throws Exception {
        Mayor mayor = withHomes(30);
        mayor.waits(1);
        assertThat(mayor.says("advice")).contains("An airport would");

        mayor.says("airport 400 20");

        assertThat(mayor.says("advice")).doesNotContain("An airport would");
    }
}
