package dev.parlour.simcity.internal.osm;

import static dev.parlour.simcity.internal.TestPlays.GAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.core.Conversion;
import dev.parlour.core.Finding;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OsmReaderTest {
    private static final String STREET = "<tag k='highway' v='residential'/>";

    @Test
    void theWebsitesExportBecomesAnOrdinaryWorldWithItsCredit() throws Exception {
        Conversion town = GAME.convert("quay.osm", TextFiles.resource(getClass(), "quay.osm"));

        assertThat(town.text().lines())
                .contains(
                        "# title: quay",
                        "space 200 200 150",
                        "credit: © OpenStreetMap contributors",
                        "water 110 50 160 50",
                        "road 0 100 160 100",
                        "street: 0 100 160 100 Quay Street",
                        "home 50 90 50 90",
                        "shop 100 110 100 110");
        assertThat(town.text()).contains("openstreetmap.org/copyright").doesNotContain("<");
        assertThat(town.findings()).contains(Finding.note("Left out: 1 path or driveway."));
        assertThat(GAME.convert("quay.txt", town.text()).text()).isEqualTo(town.text());
    }

    @Test
    void whatJosmHasDeletedIsGoneAndItsNewThingsCount() throws Exception {
        TestMap map = new TestMap()
                .bounds(200, 200)
                .raw("<node id='-1' action='modify' " + TestMap.place(5, 55) + "/>")
                .raw("<node id='-2' " + TestMap.place(95, 55) + "/><node id='-3' " + TestMap.place(95, 155) + "/>")
                .raw("<way id='-1' action='modify'><nd ref='-1'/><nd ref='-2'/>" + STREET + "</way>")
                .raw("<way id='-2' action='delete'><nd ref='-2'/><nd ref='-3'/>" + STREET + "</way>");

        assertThat(map.convert().text().lines().filter(line -> line.startsWith("road")))
                .containsExactly("road 0 50 90 50");
    }

    @Test
    void overpassMayGivePointsInPlaceAndRepeatAWayWithoutItsTags() throws Exception {
        String ends = "<nd ref='1' " + TestMap.place(5, 55) + "/><nd ref='2' " + TestMap.place(98, 55) + "/>";
        TestMap map = new TestMap()
                .raw("<note>Open data</note><meta osm_base='2020'/>")
                .raw("<way id='1'><bounds minlat='-9' minlon='0' maxlat='9' maxlon='9'/>" + ends + STREET + "</way>")
                .raw("<way id='1'>" + ends + "</way>");

        assertThat(map.play().town.land.roadLots()).isEqualTo(11);
    }

    @Test
    void aWayIsCutWhereItsNodesAreMissing() throws Exception {
        TestMap map =
                new TestMap().bounds(400, 100).way("highway=residential", 5, 55, 55, 55, 200, 55, 305, 55, 395, 55);
        Conversion town = GAME.convert("a.osm", map.xml().replaceFirst("<node id='3'.*", ""));

        assertThat(town.text()).contains("road 0 50 50 50\nroad 300 50 390 50\n");
        assertThat(town.findings()).contains(Finding.note("Left out: 1 way's missing nodes."));
    }

    @Test
    void withoutBoundsAWayThatRunsFarOffDoesNotStretchTheTown() throws Exception {
        TestMap map = new TestMap().way("highway=residential", -9000, 55, 9000, 55);
        for (int x = 0; x <= 200; x += 20) {
            map.house("building=yes", x, 40);
        }
        assertThat(map.convert().text()).contains("space 320 120 150");
    }

    @Test
    void aTownOnTheDateLineStaysInOnePiece() throws Exception {
        TestMap map = new TestMap()
                .raw("<node id='1' lat='0' lon='179.999'/><node id='2' lat='0' lon='-179.999'/>")
                .raw("<way id='1'><nd ref='1'/><nd ref='2'/>" + STREET + "</way>");

        assertThat(map.convert().text()).contains("space 340 120 150");
    }

    @Test
    void anExternalEntityIsNeverRead(@TempDir Path folder) throws Exception {
        Path other = Files.writeString(folder.resolve("other.txt"), "private words");
        String xml = "<!DOCTYPE osm [<!ENTITY x SYSTEM '" + other.toUri() + "'>]><osm><remark>error &x;</remark></osm>";

        assertThatThrownBy(() -> GAME.convert("a.osm", xml))
                .hasMessageContaining("DOCTYPE")
                .hasMessageNotContaining("private words");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <osm/>                                           | no roads for cars
            <osm><way id='1'><nd ref='1'/><nd ref='2'/><tag k='highway' v='primary'/></way></osm> | nodes too
            <osm><node id='1' lat='1' lon='2'/>              | damaged or cut off
            <osm/><osm/>                                     | damaged or cut off
            <osm><node id='1' lat='91' lon='2'/></osm>       | The lat of this <node> is "91"
            <osm><node id='1' lat='NaN' lon='2'/></osm>      | The lat of this <node> is "NaN"
            <osm><node id='1' lat='1' lon='2,5'/></osm>      | The lon of this <node> is "2,5"
            <osm><remark>runtime error: timeout</remark></osm> | incomplete
            <gpx/>                                           | starts with <osm>
            {"elements": []}                                 | [out:xml]
            """)
    void aFileThatIsNoUsableMapSaysWhy(String text, String message) {
        assertThatThrownBy(() -> GAME.convert("a.osm", text))
                .isInstanceOf(InvalidWorldException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aMapThatIsTooLargeOrCompressedSaysHowToGetAnother() throws Exception {
        assertThatThrownBy(new TestMap().bounds(4000, 1000).way("highway=primary", 0, 0, 9, 9)::convert)
                .hasMessageContainingAll("4.0 by 1.0 km", "Export a smaller area");
        assertThatThrownBy(() -> GAME.checkFile("a.osm", 50_400_000)).hasMessageContainingAll("48 MB", "smaller area");
        assertThatThrownBy(() -> GAME.checkFile("a.osm.PBF", 9)).hasMessageContainingAll("compressed", "osmium");
        GAME.checkFile("a.osm", 48 << 20);
    }
}
