package dev.parlour.simcity.internal.osm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Dice;
import dev.parlour.core.Finding;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.internal.mayor.TownPlay;
import dev.parlour.simcity.internal.town.Town;
import java.io.StringReader;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OsmConverterTest {
    private static TestMap street() {
        return new TestMap().bounds(300, 300).way("highway=residential;name=Mill Lane", 5, 55, 295, 55);
    }

    private static String at(Town town, int x, int y) {
        int lot = town.land.grid.lot(x / 10, y / 10);
        String ground = town.land.isWater(lot) ? "water" : "free";
        return town.land.isRoad(lot)
                ? ground.replace("water", "bridge").replace("free", "road")
                : town.land.at(lot).map(one -> one.use + " " + one.level()).orElse(ground);
    }

    private static Stream<String> roads(TestMap map) throws Exception {
        return map.convert().text().lines().filter(line -> line.matches("(road|avenue|oneway) .*"));
    }

    private static String why(City city, String place) {
        return TestPlays.type(city, "why " + place).messages().get(0);
    }

    @Test
    void streetsKeepTheirClassAndDirection() throws Exception {
        TestMap map = street().way("highway=primary", 5, 155, 295, 155)
                .way("highway=tertiary;oneway=yes", 55, 55, 55, 155)
                .way("highway=residential;oneway=-1", 255, 55, 255, 155);

        assertThat(roads(map))
                .containsExactlyInAnyOrder(
                        "avenue 0 150 290 150",
                        "road 0 50 290 50",
                        "road 50 60 50 140",
                        "road 250 60 250 140",
                        "oneway 50 50 50 150",
                        "oneway 250 150 250 50");
    }

    @Test
    void aDualCarriagewayThatRunsTogetherBecomesOneTwoWayAvenue() throws Exception {
        TestMap map = new TestMap()
                .bounds(300, 100)
                .way("highway=trunk;oneway=yes", -50, 45, 350, 45)
                .way("highway=trunk;oneway=yes", 350, 55, -50, 55);

        assertThat(roads(map)).containsExactly("avenue 10 50 290 50");
    }

    @Test
    void aOneWayStreetOffTheMapTurnsBackIfItCanAndElseIsTwoWay() throws Exception {
        TestMap map = street().way("highway=tertiary;oneway=yes", 55, 55, 55, 400)
                .way("highway=tertiary;oneway=yes", 85, 400, 85, 55)
                .way("highway=tertiary;oneway=yes", 255, 55, 255, 400);

        assertThat(roads(map).filter(line -> line.startsWith("oneway")))
                .containsExactlyInAnyOrder("oneway 50 50 50 290", "oneway 80 290 80 50");
        assertThat(map.convert().findings())
                .contains(Finding.note("Changed: 240 m of one-way street with no way back are two-way."));
    }

    @ParameterizedTest
    @CsvSource({
        "building=yes, home 1",
        "building=apartments, home 3",
        "building=house;building:levels=3, home 2",
        "building=yes;height=40 m, home 5",
        "building=yes;height=40 ft, home 3",
        "building=yes;height=tall, home 1",
        "building=yes;shop=bakery, shop 1",
        "building=office;building:levels=6, shop 4",
        "building=warehouse, factory 1",
        "building=garage, free"
    })
    void aBuildingFollowsItsTagsAndHeight(String tags, String expected) throws Exception {
        assertThat(at(street().house(tags, 100, 40).play().town, 100, 40)).isEqualTo(expected);
    }

    @Test
    void anUntypedBuildingFollowsItsZoneOrTheShopInsideIt() throws Exception {
        Town town = street().box("landuse=industrial", 0, 0, 100, 50)
                .house("building=yes", 50, 40)
                .box("building=yes", 200, 40, 240, 50)
                .node("amenity=cafe", 205, 45)
                .play()
                .town;

        assertThat(at(town, 50, 40)).isEqualTo("factory 1");
        assertThat(IntStream.of(200, 210, 220, 230).mapToObj(x -> at(town, x, 40)))
                .containsOnly("shop 1");
    }

    @Test
    void aSetBackHouseMovesUpOrGetsALane() throws Exception {
        TownPlay city = street().house("building=house", 50, 70)
                .house("building=house", 200, 120)
                .play();

        assertThat(why(city, "50 60")).startsWith("Home at 50, 60 on Mill Lane");
        assertThat(why(city, "200 120")).startsWith("Home at 200, 120 on Mill Lane");
    }

    @Test
    void aLakeOfSeveralWaysKeepsItsIslandAndAWoodItsTrees() throws Exception {
        Town town = street().way("", 100, 100, 200, 100, 200, 200)
                .way("", 100, 100, 100, 200, 200, 200)
                .box("", 140, 140, 160, 160)
                .multipolygon("natural=water", 2, 3, 4)
                .box("natural=wood", 0, 250, 50, 300)
                .play()
                .town;

        assertThat(Stream.of(at(town, 110, 110), at(town, 150, 150), at(town, 210, 150), at(town, 20, 270)))
                .containsExactly("water", "free", "free", "park 1");
    }

    @Test
    void aLakeWithOnlyItsNearShoreLiesAwayFromTheStreets() throws Exception {
        Town town = street().way("", -50, 100, 350, 100)
                .multipolygon("natural=water", 2, 77)
                .play()
                .town;

        assertThat(Stream.of(at(town, 150, 20), at(town, 150, 250))).containsExactly("free", "water");
    }

    @ParameterizedTest
    @CsvSource({"-50, 350, free, water", "350, -50, water, free", "20, 280, free, water"})
    void theSeaIsOnTheRightOfACoastline(int from, int to, String north, String south) throws Exception {
        Town town = street().way("natural=coastline", from, 200, to, 200).play().town;

        assertThat(Stream.of(at(town, 150, 150), at(town, 150, 250))).containsExactly(north, south);
    }

    @Test
    void aRoadCrossesARiverOnItsBridge() throws Exception {
        Town town = street().way("waterway=river;width=30", -50, 155, 350, 155)
                .way("highway=residential;bridge=yes", 105, 55, 105, 255)
                .play()
                .town;

        assertThat(Stream.of(at(town, 100, 150), at(town, 50, 140), at(town, 50, 130)))
                .containsExactly("bridge", "water", "free");
    }

    @Test
    void namesAndTheCreditStayTextThroughASnapshotAndANameGoesWithItsRoad() throws Exception {
        String name = "中山北路 #1 <b> & 1.000";
        TownPlay city = new TestMap()
                .bounds(300, 100)
                .way("highway=residential;name=" + name, 5, 55, 295, 55)
                .play();
        TownPlay loaded = (TownPlay) TestPlays.GAME.read(new StringReader(TestPlays.snapshot(city)), "", 1);

        assertThat(why(loaded, "100 50")).startsWith("Road at 100, 50 on " + name + ":");
        assertThat(loaded.view().panels().get(0).title()).isEqualTo("© OpenStreetMap contributors");
        TestPlays.type(loaded, "bulldoze 100 50");
        TestPlays.type(loaded, "road 100 50 100 50");
        assertThat(why(loaded, "100 50")).startsWith("Road at 100, 50:");
    }

    @Test
    void aLineBreakInANameAddsNoLineToTheWorld() throws Exception {
        String xml = street().xml().replace("Mill Lane", "Mill&#10;tax 0&#x2028;&#x202E;");

        assertThat(TestPlays.GAME.convert("a\nb.osm", xml).text().lines())
                .contains("# title: a b", "street: 0 50 290 50 Mill tax 0");
    }

    @Test
    void aSuburbWithoutJobsGetsThemAndLivesOn() throws Exception {
        TestMap map = new TestMap().bounds(400, 400).way("highway=primary", 5, 5, 395, 395);
        for (int y = 55; y < 400; y += 100) {
            map.way("highway=residential", 5, y, 395, y + 20);
            for (int x = 10; x < 390; x += 20) {
                map.house("building=house", x, y + 35);
            }
        }
        TownPlay city = map.play();
        int people = city.town.census().population();
        TestPlays.type(city, "tick " + 10 * Town.DAY);

        assertThat(people).isEqualTo(4 * 19 * 8);
        assertThat(city.town.census().population()).isGreaterThan(people * 3 / 4);
        assertThat(city.town.traffic.tripCounts().underWay()).isPositive();
    }

    @Test
    void theDriversOfALargeTownStayNearHomeAlsoAfterASnapshot() throws Exception {
        TestMap map = new TestMap().bounds(3000, 100).way("highway=residential", 5, 55, 2995, 55);
        for (int x = 0; x < 3000; x += 10) {
            map.house("building=house", x, 40).house("building=retail", x, 60);
        }
        TownPlay city = (TownPlay) TestPlays.GAME.read(new StringReader(TestPlays.snapshot(map.play())), "", 1);
        TestPlays.type(city, "tick " + Town.DAY / 2);

        assertThat(city.town.traffic.tripCounts().started()).isGreaterThan(300);
        assertThat(city.town.traffic.tripCounts().underWay()).isLessThan(40);
    }

    @Test
    void anyTangleOfOneWayStreetsCanBeDrivenBothWays() throws Exception {
        for (int seed = 0; seed < 20; seed++) {
            Dice dice = Dice.of(seed);
            TestMap map = new TestMap().bounds(200, 200);
            for (int way = 0; way < 6; way++) {
                int[] points = IntStream.generate(() -> dice.nextInt(300) - 50)
                        .limit(6)
                        .toArray();
                map.way("highway=" + (way % 2 == 0 ? "primary" : "residential") + ";oneway=yes", points)
                        .house("building=yes", dice.nextInt(190), dice.nextInt(190));
            }
            Town town = map.play().town;
            int[] roads = IntStream.range(0, town.land.grid.size())
                    .filter(town.land::isRoad)
                    .toArray();
            for (int lot : roads) {
                assertThat(town.traffic.connects(lot, roads[0]) && town.traffic.connects(roads[0], lot))
                        .as("seed %d, lot %d", seed, lot)
                        .isTrue();
            }
        }
    }
}
