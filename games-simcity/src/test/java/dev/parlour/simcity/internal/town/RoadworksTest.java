package dev.parlour.simcity.internal.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Reply;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import dev.parlour.simcity.internal.mayor.TownPlay;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RoadworksTest {
    private final Play play =
            GameKit.find("simcity").playText("space 200 100 150\ntown 1000\nwater 50 0 60 90\navenue 100 80 150 80", 1);

    @Test
    void onlyARoadCrossesWaterAndABridgeIsDear() {
        assertThat(play.send("road 30 20 80 20").messages()).containsExactly("Laid 6 lots of road for 440.");
        assertThat(play.send("home 50 30").messages()).containsExactly("That is water. Only a road can cross it.");
    }

    @Test
    void nothingFrontsOnAnAvenueAndAHamletCannotLayOne() {
        assertThat(play.send("home 120 70").kind()).isEqualTo(Reply.Kind.REFUSED);
        assertThat(play.send("avenue 100 20 150 20").messages().get(0)).contains("rank of village");
    }

    @Test
    void aOneWayStreetBansOnlyTheWayBack() {
        play.transcript("road 100 20 120 40", "oneway 100 20 120 40");
        Town town = play.state(TownPlay.class).town;
        int corner = town.land.grid.lot(12, 2);

        assertThat(IntStream.range(0, 4).filter(direction -> town.traffic.layout.isBanned(corner, direction)))
                .containsExactly(2);
    }
}
