package dev.parlour.simcity.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Model;
import dev.parlour.simcity.internal.TownPlayer;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OverlayTest {
    @Test
    void overlaysGradeEachLot() throws Exception {
        TownPlayer mayor =
                TownPlayer.afterLines("road 0 50 590 50", "level 5", "factory 160 40", "park 400 100 420 120");

        assertThat(tile(Overlay.POLLUTION, mayor, 170, 40)).contains("dirty air");
        assertThat(tile(Overlay.POLLUTION, mayor, 400, 40)).isEmpty();
        assertThat(tile(Overlay.VALUE, mayor, 170, 40)).contains("poor land");
        assertThat(tile(Overlay.VALUE, mayor, 410, 110)).contains("prime land");
        assertThat(tile(Overlay.TRAFFIC, mayor, 0, 50)).contains("clear road");
        assertThat(tile(Overlay.TRAFFIC, mayor, 0, 60)).isEmpty();
    }

    @Test
    void queueThatTheAdviceNamesShowsOnTheOverlayAndInWhy() throws Exception {
        TownPlayer mayor = TownPlayer.of("jam", 1);
        String[] place = mayor.send("advice")
                .replaceFirst("(?s).*queue is at (\\d+), (\\d+).*", "$1 $2")
                .split(" ", -1);

        assertThat(tile(Overlay.TRAFFIC, mayor, Integer.parseInt(place[0]), Integer.parseInt(place[1])))
                .contains("jam");
        assertThat(mayor.send("why " + String.join(" ", place))).containsPattern("queue here ([4-9]\\d|100)%");
    }

    private static Optional<String> tile(Overlay overlay, TownPlayer mayor, int x, int y) {
        return overlay.tile(mayor.town, mayor.lot(x, y)).map(Model::name);
    }
}
