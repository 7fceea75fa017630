package dev.parlour.simcity.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Spot;
import dev.parlour.core.view.Tool;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.internal.TownPlayer;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TownSceneTest {
    private static TownPlayer riverside() throws Exception {
        return TownPlayer.afterLines(
                "water 40 0 50 50",
                "road 0 10 90 10",
                "avenue 0 30 90 30",
                "road 90 10 90 30",
                "oneway 30 10 0 10",
                "oneway 60 30 90 30",
                "oneway 90 30 90 10");
    }

    @Test
    void waterBridgesAvenuesAndArrowsEachHaveASign() throws Exception {
        assertThat(scene(riverside()).fromAbove(Region.of(0, 0, 100, 50), 5, 10).text())
                .isEqualTo("""
                . . . . ~ ~ . . . .
                = < < < B B = = = =
                . . . . ~ ~ . . . ^
                % % % % B B % > > ^
                . . . . ~ ~ . . . .
                """);
    }

    @Test
    void aThingIsTheSameWhateverRegionIsAskedFor() throws Exception {
        Scene scene = scene(riverside());
        List<Instance> all = scene.within(scene.ground(), 1).toList();

        assertThat(all).extracting(Instance::id).doesNotHaveDuplicates();
        assertThat(scene.within(Region.of(50, 20, 30, 20), 1))
                .isSubsetOf(all)
                .extracting(thing -> thing.model().name())
                .contains("water", "avenue");
    }

    @ParameterizedTest
    @CsvSource({
        "Road, 0, 50, 90, 50, 480",
        "Road, 100, 10, 0, 10, 10",
        "Road, 50, 50, -70, 50, 440",
        "Park, 580, 280, 700, 400, 240",
        "Home, 0, 0, 90, 0, 800",
        "Park, 0, 40, 90, 50, 960",
        "Bulldoze, 0, 0, 90, 20, 55"
    })
    void aDragShowsThePriceThatItsReleaseCharges(String name, int x1, int y1, int x2, int y2, long price)
            throws Exception {
        TownPlayer mayor = riverside();
        Tool tool = tool(mayor, name);
        long before = mayor.money();

        assertThat(tool.caption(tool.covered(x1, y1, x2, y2))).isEqualTo("costs " + price);
        mayor.send(tool.command(x1, y1, x2, y2, OptionalLong.empty()).orElseThrow());
        assertThat(before - mayor.money()).isEqualTo(price);
    }

    @Test
    void aCaptionCountsOnlyTheLandAndSaysWhatIsInTheWay() throws Exception {
        TownPlayer mayor = riverside();
        Tool road = tool(mayor, "Road");

        assertThat(road.caption(road.covered(570, 100, 900, 100))).isEqualTo("costs 30");
        assertThat(road.caption(road.covered(-90, -90, -10, -90))).isEqualTo("no suitable lot");
        assertThat(tool(mayor, "Park").caption(Region.of(0, 100, 600, 100))).isEqualTo("costs 36000, too much");
        assertThat(tool(mayor, "Avenue").caption(Region.of(0, 100, 50, 10))).isEqualTo("needs the rank of village");
    }

    @Test
    void whyPointsAtItsLot() throws Exception {
        assertThat(TestPlays.type(riverside().city, "why 21 38").spot()).contains(Spot.of(25, 35, 0));
        assertThat(riverside().send("why 40 0")).startsWith("Water at 40, 0");
    }

    @Test
    void theTrafficOverlayNamesItselfAndShowsBothQueuesAndCars() throws Exception {
        TownPlayer mayor = TownPlayer.of("jam", 1);
        mayor.send("tick 40");
        mayor.send("overlay traffic");
        Scene scene = scene(mayor);
        Region ground = scene.ground();

        assertThat(scene.text()).contains("Traffic: 1 clear road   2 busy road   3 slow road   4 jam\n");
        assertThat(scene.fromAbove(ground, (int) ground.depth() / 10, (int) ground.width() / 5)
                        .text())
                .contains("c", "4");
    }

    private static Scene scene(TownPlayer mayor) {
        return (Scene) mayor.city.view().panels().get(0);
    }

    private static Tool tool(TownPlayer mayor, String name) {
        return scene(mayor).tools().stream()
                .filter(tool -> tool.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
