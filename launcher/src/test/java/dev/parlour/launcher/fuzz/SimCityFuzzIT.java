package dev.parlour.launcher.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Dice;
import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.core.internal.play.StateView;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Fuzzes every line of a town's world file, and well-formed maps with random shapes. Accepted towns run for a day. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SimCityFuzzIT {
    private static final String EVERY_LINE = """
            # title: Every line
            space 400 300 150
            town 9000
            story: Be the #1 town
            credit: © Nobody
            goal freight 10
            goal ontime 50
            deadline 20
            patience 40
            local
            guide
            river 300 0 320 290 20
            lake 60 240 30
            coast north 20
            water 100 200 120 220
            road 20 100 390 100
            road 20 100 200 150
            avenue 20 150 200 150
            road 20 100 20 150
            oneway 200 100 200 150
            twoway 200 100 200 120
            street: 20 100 390 100 Mill Lane
            level 3
            home 30 90 120 90
            shop 140 110
            factory 360 110 380 110
            airport 210 70
            rush
            tick 5
            """;

    private static final List<String> TAGS = List.of(
            "highway=residential",
            "highway=residential oneway=yes name=Hill#1",
            "highway=primary oneway=-1 bridge=yes",
            "highway=motorway ref=M1",
            "highway=service junction=roundabout",
            "building=yes",
            "building=house",
            "building=apartments building:levels=9",
            "building=warehouse height=30ft",
            "shop=bakery",
            "landuse=industrial",
            "leisure=park",
            "natural=water",
            "natural=coastline",
            "waterway=river width=40");

    @AutoClose
    private Installed installed;

    private GameEntry entry;
    private Game<?> game;

    @BeforeAll
    void install(@TempDir Path home) {
        installed = Installed.in(home);
        entry = installed.game("simcity");
        game = entry.found().game();
    }

    @Test
    void townWorldFiles() throws Exception {
        assertThat(game.check(EVERY_LINE)).isEmpty();

        Fuzz.assertNoFault("town world files", 100, round -> {
            String world = round.damaged(EVERY_LINE);
            try {
                game.check(world).forEach(finding -> Fuzz.requireClear(finding.message()));
                playForADay(world, round.dice);
                return null;
            } catch (InvalidWorldException e) {
                return String.valueOf(e.getMessage());
            }
        });
    }

    @Test
    void mapsWithRandomShapes() throws Exception {
        Fuzz.assertNoFault("random maps", 40, round -> {
            String world;
            try {
                world = game.convert("a.osm", randomMap(round.dice)).text();
            } catch (InvalidWorldException e) {
                return String.valueOf(e.getMessage());
            }
            List<Finding> findings = game.check(world);
            assertThat(findings)
                    .as("what the rules refuse of the converted map")
                    .isEmpty();
            playForADay(world, round.dice);
            return null;
        });
    }

    private void playForADay(String world, Dice dice) throws InvalidWorldException {
        GameSetup setup = new GameSetup(entry, world, 1);
        Playthrough play = Playthrough.start(setup);
        play.intro();
        Installed.send(play, "tick 120");
        Installed.wander(play, dice, 2);

        String restored =
                StateView.of(setup.read(setup.write(play.state()))).view().text();
        assertThat(restored).isEqualTo(play.look(seen -> seen.view().text()));
    }

    /** Returns ways that cross, overlap, leave the bounds, and refer to missing nodes. */
    private static String randomMap(Dice dice) {
        StringBuilder xml = new StringBuilder("<osm>");
        if (dice.nextInt(2) == 0) {
            xml.append("<bounds minlat='50.0005' minlon='0.0005' maxlat='50.0025' maxlon='0.0025'/>");
        }
        int nodes = 1 + dice.nextInt(40);
        for (int id = 0; id < nodes; id++) {
            xml.append("<node id='" + id + "' lat='" + (50 + dice.nextInt(60) * 5e-5) + "' lon='"
                    + dice.nextInt(60) * 5e-5 + "'>" + (dice.nextInt(8) == 0 ? randomTags(dice) : "") + "</node>");
        }
        int ways = 1 + dice.nextInt(30);
        for (int id = 0; id < ways; id++) {
            String first = "<nd ref='" + dice.nextInt(nodes) + "'/>";
            xml.append("<way id='" + id + "'>" + first);
            for (int more = dice.nextInt(5); more > 0; more--) {
                xml.append("<nd ref='" + dice.nextInt(nodes + 1) + "'/>");
            }
            xml.append((dice.nextInt(2) == 0 ? first : "") + randomTags(dice) + "</way>");
        }
        xml.append("<relation id='1'><tag k='type' v='multipolygon'/>" + randomTags(dice));
        for (int members = dice.nextInt(4); members > 0; members--) {
            xml.append("<member type='way' ref='" + dice.nextInt(ways + 1) + "'/>");
        }
        return xml.append("</relation></osm>").toString();
    }

    private static String randomTags(Dice dice) {
        return dice.pick(TAGS).replaceAll("(\\S+)=(\\S+)", "<tag k='$1' v='$2'/>");
    }
}
