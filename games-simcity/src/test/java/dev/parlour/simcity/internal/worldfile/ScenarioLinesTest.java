package dev.parlour.simcity.internal.worldfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.parlour.core.HasEnding;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.internal.TownPlayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioLinesTest {
    @Test
    void worldBuildsForFreeAtItsLevelAndThePlayerDoesNot() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("road 0 50 90 50", "level 4", "home 0 40");

        mayor.send("home 10 40");

        assertThat(mayor.level(0, 40)).isEqualTo(4);
        assertThat(mayor.level(10, 40)).isOne();
        assertThat(mayor.money()).isEqualTo(9_900);
    }

    @Test
    void tickLetsTimePassBeforeThePlayerArrives() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("road 0 50 90 50", "tick 240");

        assertThat(mayor.town.day()).isEqualTo(3);
        assertThat(mayor.town.stats.money()).containsExactly(9_990L, 9_980L);
    }

    @Test
    void storyLinesJoinIntoOneParagraph() throws Exception {
        assertThat(TownPlayer.afterLines("story Once.", "story Twice.").city.intro())
                .contains("Once. Twice.");
    }

    @Test
    void goalsMustHoldForThreeEvenings() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines("goal money 5000", "deadline 3");

        assertThat(mayor.passDays(2)).contains("Every goal is met.");
        assertThat(mayor.city.status()).isEqualTo(Status.PLAYING);
        mayor.passDays(1);
        assertThat(mayor.city.status()).isEqualTo(Status.WON);
        assertThat(((HasEnding) mayor.city).ending().scores())
                .extracting(Score::label)
                .containsExactly("Days", "Population");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            goal populaton 5 | Did you mean "population"?
            goal money       | AMOUNT is missing.
            deadline 0       | DAY is from 1 to 100000.
            level 6          | LEVEL is from 1 to 5.
            patience soon    | SECONDS must be a whole number
            guide me         | "me" is one word too many.
            town 5           | comes once
            hom 0 0          | Did you mean "home"?
            """)
    void lineThatCannotBeUnderstoodStopsTheLoading(String line, String cause) {
        assertThatExceptionOfType(InvalidWorldException.class)
                .isThrownBy(() -> TestPlays.GAME.start("space 600 300 150\ntown 100\n" + line, 1))
                .withMessageContaining(cause)
                .extracting(InvalidWorldException::line)
                .isEqualTo(3);
    }

    @Test
    void townNeedsRoomForPlanes() {
        assertThatExceptionOfType(InvalidWorldException.class)
                .isThrownBy(() -> TestPlays.GAME.start("space 600 300 50\ntown 100", 1))
                .withMessageContaining("at least 120 m high");
    }
}
