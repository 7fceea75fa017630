package dev.parlour.simcity.internal.osm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Conversion;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.simcity.internal.TestPlays;
import dev.parlour.simcity.internal.mayor.TownPlay;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Writes an invented map on the equator, in the town's own metres. Tags are given as "key=value;key=value". */
final class TestMap {
    private static final double DEGREE = 111_195;

    private final Map<String, Integer> nodes = new LinkedHashMap<>();
    private final StringBuilder body = new StringBuilder();
    private int ways;

    TestMap bounds(int width, int depth) {
        return raw(String.format(
                Locale.ROOT,
                "<bounds minlat='%.9f' minlon='0' maxlat='0' maxlon='%.9f'/>",
                -depth / DEGREE,
                width / DEGREE));
    }

    /** Adds a way through points given as x, y, x, y. Ways are numbered from 1. */
    TestMap way(String tags, int... points) {
        body.append("<way id='" + ++ways + "'>");
        for (int at = 0; at < points.length; at += 2) {
            int node = nodes.computeIfAbsent(place(points[at], points[at + 1]), any -> nodes.size() + 1);
            body.append("<nd ref='" + node + "'/>");
        }
        return raw(tags(tags) + "</way>");
    }

    TestMap box(String tags, int left, int top, int right, int bottom) {
        return way(tags, left, top, right, top, right, bottom, left, bottom, left, top);
    }

    /** Adds a building on one lot. */
    TestMap house(String tags, int x, int y) {
        return box(tags, x + 1, y + 1, x + 9, y + 9);
    }

    TestMap node(String tags, int x, int y) {
        return raw("<node id='-" + body.length() + "' " + place(x, y) + ">" + tags(tags) + "</node>");
    }

    TestMap multipolygon(String tags, int... members) {
        body.append("<relation id='" + body.length() + "'>");
        for (int way : members) {
            body.append("<member type='way' ref='" + way + "' role=''/>");
        }
        return raw(tags("type=multipolygon;" + tags) + "</relation>");
    }

    TestMap raw(String xml) {
        body.append(xml).append('\n');
        return this;
    }

    /** The nodes come last, as Overpass writes them. */
    String xml() {
        StringBuilder xml = new StringBuilder("<osm version='0.6'>\n").append(body);
        nodes.forEach((place, id) -> xml.append("<node id='" + id + "' " + place + "/>\n"));
        return xml + "</osm>\n";
    }

    Conversion convert() throws InvalidWorldException {
        return TestPlays.GAME.convert("test.osm", xml());
    }

    /** Starts the town, none of whose lines may be refused or in doubt. */
    TownPlay play() throws InvalidWorldException {
        String text = convert().text();
        assertThat(TestPlays.GAME.check(text)).isEmpty();
        return (TownPlay) TestPlays.GAME.start(text, 1);
    }

    static String place(int x, int y) {
        return String.format(Locale.ROOT, "lat='%.9f' lon='%.9f'", -y / DEGREE, x / DEGREE);
    }

    private static String tags(String tags) {
        return tags.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replaceAll("([a-z:_]+)=(.*?)(;(?=[a-z:_]+=)|$)", "<tag k='$1' v='$2'/>");
    }
}
