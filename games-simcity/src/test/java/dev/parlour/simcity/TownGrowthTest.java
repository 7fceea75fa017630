package dev.parlour.simcity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Model;
import dev.parlour.simcity.internal.town.Use;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.SolidSize;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TownGrowthTest {
    private static final String STREET = "road 0 50 590 50";
    private static final String VILLAGE = STREET + "\nhome 0 40 30 40\nshop 50 40\nfactory 160 40";

    @Test
    void servedHomeGrowsTallerAsAnItem() throws Exception {
        Mayor mayor = Mayor.after(VILLAGE, "park 0 20 30 30");
        Item home = mayor.items(Kind.BUILDING).get(2);
        assertThat(home.getSize()).isEqualTo(new SolidSize(10, 10, 6));

        mayor.waits(30);

        assertThat(home.getSize()).isEqualTo(new SolidSize(10, 10, 28));
        assertThat(mayor.says("why 20 40")).contains("level 5 of 5, 40 people");
    }

    @Test
    void buildingThatHasJustGrownSaysSo() throws Exception {
        Mayor mayor = Mayor.after(VILLAGE);
        while (mayor.level(160, 40) == 1 && mayor.town.day() < 20) {
            assertThat(mayor.says("why 160 40")).doesNotContain("It grew");
            mayor.waits(1);
        }

        assertThat(mayor.says("why 160 40")).contains("level 2 of 5", "It grew last night.");
    }

    @Test
    void homeWithoutJobsEmptiesOut() throws Exception {
        Mayor mayor = Mayor.after(STREET, "level 3", "home 0 40");

        mayor.waits(1);
        assertThat(mayor.says("why 0 40")).contains("can't all reach a job", "It is emptying out.");
        mayor.waits(8);

        assertThat(mayor.level(0, 40)).isZero();
        assertThat(mayor.items(Kind.BUILDING).get(0).getSize()).isEqualTo(new SolidSize(10, 10, 4));
    }

    @Test
    void homeWithoutShopsStaysSmall() throws Exception {
        Mayor mayor = Mayor.after(STREET, "home 0 40 30 40", "factory 160 40");

        mayor.waits(2);

        assertThat(mayor.level(0, 40)).isOne();
        assertThat(mayor.says("why 0 40")).contains("can't all reach a shop");
    }

    @Test
    void shopRunsOutOfGoodsUntilTrucksBringMore() throws Exception {
        Mayor mayor = Mayor.after(STREET, "home 0 40 30 40", "shop 50 40 60 40");

        mayor.waits(4);
        assertThat(mayor.says("why 50 40")).contains("It has run out of goods.");

        mayor.says("factory 160 40");
        mayor.says("home 0 60 30 60");
        boolean sawTruck = false;
        for (int tick = 0; tick < 360 && !sawTruck; tick++) {
            mayor.says("tick");
            sawTruck = mayor.city.traffic().anyMatch(vehicle -> vehicle.getKind() == Kind.TRUCK);
        }
        assertThat(sawTruck).isTrue();
    }

    @Test
    void factoryWithoutWorkersClosesAndStopsSmoking() throws Exception {
        Mayor mayor = Mayor.after(STREET, "factory 160 40");
        assertThat(mayor.town.surroundings().pollution(mayor.lot(170, 40))).isPositive();

        mayor.waits(3);

        assertThat(mayor.says("why 160 40")).contains("empty. Too few workers come.", "Pollution 0,");
    }

    @Test
    void treesOffsetSmokeAndRaiseTheLandValue() throws Exception {
        Mayor mayor = Mayor.after(STREET, "level 5", "factory 160 40");
        assertThat(mayor.says("why 130 40")).endsWith("Pollution 22, land value 20, which allows a home of level 2.");

        mayor.says("park 120 30 140 30");

        assertThat(mayor.says("why 130 40")).endsWith("Pollution 8, land value 57, which allows a home of level 3.");
    }

    @Test
    void longTripsStallGrowth() throws Exception {
        Mayor near = Mayor.after(VILLAGE);
        Mayor far = Mayor.after(STREET, "home 0 40 30 40", "shop 450 40", "factory 560 40");

        far.waits(2);
        assertThat(far.says("advice")).contains("Trips take too long.").doesNotContain("queue");
        far.waits(8);
        near.waits(10);

        assertThat(far.town.census().population()).isLessThan(near.town.census().population() * 2 / 3);
    }

    @Test
    void buildingThatLosesItsRoadSaysSo() throws Exception {
        Mayor mayor = Mayor.after(VILLAGE);
        mayor.says("bulldoze 0 50");

        mayor.waits(1);

        assertThat(mayor.says("why 0 40")).contains("No road passes it.");
    }

    @Test
    void highTaxBringsMoreMoneyAndFewerPeople() throws Exception {
        Mayor low = Mayor.after(VILLAGE, "park 0 20 30 30", "tax 6");
        Mayor high = Mayor.after(VILLAGE, "park 0 20 30 30", "tax 18");

        low.waits(20);
        high.waits(20);

        assertThat(high.money()).isGreaterThan(low.money());
        assertThat(high.town.census().population()).isLessThan(low.town.census().population());
    }

    @Test
    void homesAloneShowDemandForShopsAndFactories() throws Exception {
        Mayor mayor = Mayor.after(STREET, "home 0 40 90 40");

        assertThat(mayor.town.census().demand(Use.HOME)).isZero();
        assertThat(mayor.town.census().demand(Use.SHOP)).isEqualTo(100);
        assertThat(mayor.town.census().demand(Use.FACTORY)).isEqualTo(100);
    }

    @Test
    void overlaysGradeEachLot() throws Exception {
        Mayor mayor = Mayor.after(STREET, "level 5", "factory 160 40", "park 400 100 420 120");

        assertThat(tile(Overlay.POLLUTION, mayor, 170, 40)).contains("dirty air");
        assertThat(tile(Overlay.POLLUTION, mayor, 400, 40)).isEmpty();
        assertThat(tile(Overlay.VALUE, mayor, 170, 40)).contains("poor land");
        assertThat(tile(Overlay.VALUE, mayor, 410, 110)).contains("prime land");
        assertThat(tile(Overlay.TRAFFIC, mayor, 0, 50)).contains("clear road");
        assertThat(tile(Overlay.TRAFFIC, mayor, 0, 60)).isEmpty();
    }

    @Test
    void queueThatTheAdviceNamesShowsOnTheOverlayAndInWhy() throws Exception {
        Mayor mayor = Mayor.of("jam", 1);
        String[] place = mayor.says("advice")
                .replaceFirst("(?s).*queue is at (\\d+), (\\d+).*", "$1 $2")
                .split(" ", -1);

        assertThat(tile(Overlay.TRAFFIC, mayor, Integer.parseInt(place[0]), Integer.parseInt(place[1])))
                .contains("jam");
        assertThat(mayor.says("why " + String.join(" ", place))).containsPattern("queue here ([4-9]\\d|100)%");
    }

    private static Optional<String> tile(Overlay overlay, Mayor mayor, int x, int y) {
        return overlay.tile(mayor.town, mayor.lot(x, y)).map(Model::name);
    }
}
