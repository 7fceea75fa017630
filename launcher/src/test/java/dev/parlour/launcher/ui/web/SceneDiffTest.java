package dev.parlour.launcher.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Model;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Tone;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SceneDiffTest {
    private static final Model THING = Model.of("thing", "t", Tone.PLAIN);

    @Test
    void theForegroundKeepsTheDetailThatASceneLeavesOutOfALargeRegion() {
        Instance car = Instance.of(1, THING).at(50, 50, 0);
        Instance nearTower = Instance.of(2, THING).at(60, 60, 0);
        Instance farTower = Instance.of(3, THING).at(900, 900, 0);
        Scene scene = Scene.of(
                1000,
                1000,
                (region, grain) -> region.width() > 200 ? Stream.of(farTower, nearTower) : Stream.of(car, nearTower));

        assertThat(new SceneDiff()
                        .since(0, scene, scene.ground(), Region.of(0, 0, 100, 100), 1)
                        .ids())
                .containsExactly("1", "2", "3");
    }
}
