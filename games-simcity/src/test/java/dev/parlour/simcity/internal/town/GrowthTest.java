package dev.parlour.simcity.internal.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.simcity.internal.TownPlayer;
import dev.parlour.simcity.space.Item;
import dev.parlour.simcity.space.Kind;
import dev.parlour.simcity.space.SolidSize;
import org.junit.jupiter.api.Test;

class GrowthTest {
    private static final String STREET = "road 0 50 590 50";
    private static final String VILLAGE = STREET + "\nhome 0 40 30 40\nshop 50 40\nfactory 160 40";

    @Test
    void servedHomeGrowsTallerAsAnItem() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(VILLAGE, "park 0 20 30 30");
        Item home = mayor.items(Kind.BUILDING).get(2);
        assertThat(home.getSize()).isEqualTo(new SolidSize(10, 10, 6));

        mayor.passDays(30);

        assertThat(home.getSize()).isEqualTo(new SolidSize(10, 10, 28));
        assertThat(mayor.send("why 20 40")).contains("level 5 of 5, 40 people");
    }

    @Test
    void buildingThatHasJustGrownSaysSo() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(VILLAGE);
        while (mayor.level(160, 40) == 1 && mayor.town.day() < 20) {
            assertThat(mayor.send("why 160 40")).doesNotContain("It grew");
            mayor.passDays(1);
        }

        assertThat(mayor.send("why 160 40")).contains("level 2 of 5", "It grew last night.");
    }

    @Test
    void homeWithoutJobsEmptiesOut() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(STREET, "level 3", "home 0 40");

        mayor.passDays(1);
        assertThat(mayor.send("why 0 40")).contains("can't all reach a job", "It is emptying out.");
        mayor.passDays(8);

        assertThat(mayor.level(0, 40)).isZero();
        assertThat(mayor.items(Kind.BUILDING).get(0).getSize()).isEqualTo(new SolidSize(10, 10, 4));
    }

    @Test
    void homeWithoutShopsStaysSmall() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(STREET, "home 0 40 30 40", "factory 160 40");

        mayor.passDays(2);

        assertThat(mayor.level(0, 40)).isOne();
        assertThat(mayor.send("why 0 40")).contains("can't all reach a shop");
    }

    @Test
    void shopRunsOutOfGoodsUntilTrucksBringMore() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(STREET, "home 0 40 30 40", "shop 50 40 60 40");

        mayor.passDays(4);
        assertThat(mayor.send("why 50 40")).contains("It has run out of goods.");

        mayor.send("factory 160 40");
        mayor.send("home 0 60 30 60");
        boolean sawTruck = false;
        for (int tick = 0; tick < 360 && !sawTruck; tick++) {
            mayor.send("tick");
            sawTruck = mayor.city.traffic().anyMatch(vehicle -> vehicle.getKind() == Kind.TRUCK);
        }
        assertThat(sawTruck).isTrue();
    }

    @Test
    void factoryWithoutWorkersClosesAndStopsSmoking() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(STREET, "factory 160 40");
        assertThat(mayor.town.environment().pollution(mayor.lot(170, 40))).isPositive();

        mayor.passDays(3);

        assertThat(mayor.send("why 160 40")).contains("empty. Too few workers come.", "Pollution 0,");
    }

    @Test
    void treesOffsetSmokeAndRaiseTheLandValue() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(STREET, "level 5", "factory 160 40");
        assertThat(mayor.send("why 130 40")).endsWith("Pollution 22, land value 20, which allows a home of level 2.");

        mayor.send("park 120 30 140 30");

        assertThat(mayor.send("why 130 40")).endsWith("Pollution 8, land value 57, which allows a home of level 3.");
    }

    @Test
    void longTripsStallGrowth() throws Exception {
        TownPlayer near = TownPlayer.afterLines(VILLAGE);
        TownPlayer far = TownPlayer.afterLines(STREET, "home 0 40 30 40", "shop 450 40", "factory 560 40");

        far.passDays(2);
        assertThat(far.send("advice")).contains("Trips take too long from ").doesNotContain("queue");
        far.passDays(8);
        near.passDays(10);

        assertThat(far.town.census().population()).isLessThan(near.town.census().population() * 2 / 3);
    }

    @Test
    void buildingThatLosesItsRoadSaysSo() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(VILLAGE);
        mayor.send("bulldoze 0 50");

        mayor.passDays(1);

        assertThat(mayor.send("why 0 40")).contains("No road passes it.");
    }

    @Test
    void highTaxBringsMoreMoneyAndFewerPeople() throws Exception {
        TownPlayer low = TownPlayer.afterLines(VILLAGE, "park 0 20 30 30", "tax 6");
        TownPlayer high = TownPlayer.afterLines(VILLAGE, "park 0 20 30 30", "tax 18");

        low.passDays(20);
        high.passDays(20);

        assertThat(high.money()).isGreaterThan(low.money());
        assertThat(high.town.census().population()).isLessThan(low.town.census().population());
    }

    @Test
    void homesAloneShowDemandForShopsAndFactories() throws Exception {
        TownPlayer mayor = TownPlayer.afterLines(STREET, "home 0 40 90 40");

        assertThat(mayor.town.census().demand(LandUse.HOME)).isZero();
        assertThat(mayor.town.census().demand(LandUse.SHOP)).isEqualTo(100);
        assertThat(mayor.town.census().demand(LandUse.FACTORY)).isEqualTo(100);
    }
}
