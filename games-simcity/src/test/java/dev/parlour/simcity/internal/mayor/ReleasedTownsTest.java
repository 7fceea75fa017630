package dev.parlour.simcity.internal.mayor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Status;
import dev.parlour.core.TextFiles;
import dev.parlour.simcity.internal.TestPlays;
import java.io.StringReader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The first release wrote these snapshots, part of the way through a day. They must never be edited. */
class ReleasedTownsTest {
    @ParameterizedTest
    @CsvSource({"first-town, 1", "valley, 0", "boom, 1", "jam, 2", "smog, 2"})
    void aStoredTownGoesOnWithItsOwnLandAndGoals(String id, int goals) throws Exception {
        String snapshot = TextFiles.resource(ReleasedTownsTest.class, "released/" + id + ".txt");
        TownPlay city = (TownPlay) TestPlays.GAME.read(new StringReader(snapshot), "", 1);
        long trips = city.town.traffic.tripCounts().finished();
        int people = city.town.census().population();

        TestPlays.type(city, "tick 360");

        assertThat(city.status()).isEqualTo(Status.PLAYING);
        assertThat(city.town.scenario.goals()).hasSize(goals);
        assertThat(city.town.traffic.tripCounts().finished()).isGreaterThan(trips);
        assertThat(city.town.census().population()).isGreaterThan(people / 2);
        assertThat(city.choices()).isNotEmpty();
    }
}
