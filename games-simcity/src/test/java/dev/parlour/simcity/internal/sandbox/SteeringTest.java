package dev.parlour.simcity.internal.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Reply;
import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Spot;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.TestPlays;
import java.io.StringReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SteeringTest {
    private static final String WORLD = """
            space 200 200 100
            add road 0 100 100 10
            add road 100 0 10 110
            add road 0 150 100 3
            add truck 10 100
            add car 10 150
            add plane 0 0 10
            add building 50 0 10 40 50
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            turn 4               | 4 | 90  | truck 4 at 12.75, 100; size 2.5 × 8 m
            turn 4 north         | 4 | 270 | truck 4 at 12.75, 100; size 2.5 × 8 m
            turn 5 WEST          | 5 | 180 | car 5 at 10, 150; size 4 × 2 m
            turn 6 north         | 6 | 270 | plane 6 at 0, 0, 10
            steer 4 109.9 20     | 4 | 270 | truck 4 at 107.5, 16; size 2.5 × 8 m
            steer 6 10 60        | 6 | 90  | plane 6 at 0, 50, 10
            add car 109 50 along | 8 | 270 | car 8 at 108, 50; size 2 × 4 m
            add car 101 50 along | 8 | 90  | car 8 at 101, 50; size 2 × 4 m
            """)
    void aVehicleFacesAnyWayAlsoInAWorldFileAndASnapshot(String line, int id, double degrees, String info)
            throws Exception {
        City city = TestPlays.GAME.start(WORLD + line, 0);
        City restored = TestPlays.GAME.read(new StringReader(TestPlays.snapshot(city)), WORLD, 0);
        Scene scene = (Scene) restored.view().panels().get(0);

        assertThat(TestPlays.type(restored, "info " + id).messages().get(0)).startsWith(info);
        assertThat(scene.within(scene.ground(), 1)
                        .filter(thing -> thing.id() == id)
                        .map(Instance::heading))
                .containsExactly(degrees);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "turn 5 north",
                "turn 1",
                "turn 4 up",
                "steer 4 50 151",
                "steer 4 50 50",
                "steer 6 90 10",
                "steer 6 NaN 1",
                "steer 6 -5 10",
                "add plane 0 90 9 along",
                "add car 50 50 along",
                "add along"
            })
    void whatTheRulesRefuseChangesNothing(String line) throws Exception {
        City city = TestPlays.GAME.start(WORLD, 0);
        String before = TestPlays.snapshot(city);

        assertThat(TestPlays.type(city, line).kind()).isEqualTo(Reply.Kind.REFUSED);
        assertThat(TestPlays.snapshot(city)).isEqualTo(before);
    }

    @Test
    void aNewOrMovedPlaneIsPointedAt() throws Exception {
        City city = TestPlays.GAME.start(WORLD, 0);

        assertThat(TestPlays.type(city, "add plane 150 150 70").spot()).contains(Spot.of(160, 160, 75));
        assertThat(TestPlays.type(city, "move 6 0 0 90").spot()).contains(Spot.of(10, 10, 95));
    }
}
