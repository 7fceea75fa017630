package dev.parlour.adventure.internal.trizbort;

import static dev.parlour.adventure.internal.trizbort.TestMaps.END;
import static dev.parlour.adventure.internal.trizbort.TestMaps.START;
import static dev.parlour.adventure.internal.trizbort.TestMaps.exits;
import static dev.parlour.adventure.internal.trizbort.TestMaps.findings;
import static dev.parlour.adventure.internal.trizbort.TestMaps.line;
import static dev.parlour.adventure.internal.trizbort.TestMaps.room;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExitConverterTest {
    private static final String ONE_WAY = "flow='oneWay'";

    /** Three rooms, and lines from line 5 of the file on. */
    private static String house(String... lines) {
        return TestMaps.map(
                room(1, "Hall", START, "key|coin|statue [s]"),
                room(2, "Yard", END, "coin"),
                room(3, "Loft", ""),
                String.join("\n", lines));
    }

    @ParameterizedTest
    @CsvSource({"nnw,north", "NNE,north", "ene,east", "ese,east", "sse,south", "ssw,south", "wsw,west", "wnw,west"})
    void aPortBetweenTwoDirectionsCountsAsTheSideThatItIsOn(String port, String direction) throws Exception {
        String map = house(line(1, port, 2, "s", ONE_WAY));

        assertThat(exits(map)).containsExactly("hall " + direction + " yard");
        assertThat(findings(map)).isEmpty();
    }

    @Test
    void aPortBetweenTwoDirectionsGivesWayToALineOnTheDirectionItself() throws Exception {
        String map = house(line(1, "nne", 2, "s", ONE_WAY), line(1, "n", 3, "s", ONE_WAY));

        assertThat(exits(map)).containsExactly("hall north loft", "hall northeast yard");
        assertThat(findings(map))
                .containsExactly(
                        "WARNING at line 5: Two lines lead north from \"Hall\", so the one to \"Yard\" leads northeast instead.");
    }

    @Test
    void aLineMovesOverForOneThatHasNowhereElseToGo() throws Exception {
        String map =
                house(line(1, "nne", 2, "s", ONE_WAY), line(1, "nnw", 3, "s", ONE_WAY), line(1, "nw", 1, "s", ONE_WAY));

        assertThat(exits(map)).containsExactly("hall north loft", "hall northeast yard", "hall northwest hall");
    }

    @Test
    void theSecondLineOnAPortKeepsOnlyItsWayBack() throws Exception {
        String map = house(line(1, "n", 2, "s", ""), line(1, "n", 3, "s", ""));

        assertThat(exits(map)).containsExactly("hall north yard", "yard south hall", "loft south hall");
        assertThat(findings(map))
                .containsExactly(
                        "WARNING at line 6: Two lines lead north from \"Hall\", so the one to \"Loft\" is left out. Move it to a free port.");
    }

    @Test
    void theSecondLineWithALabelFallsBackOnItsPort() throws Exception {
        String map = house(
                line(1, "n", 2, "s", ONE_WAY + " startText='up'"), line(1, "e", 3, "s", ONE_WAY + " startText='Up'"));

        assertThat(exits(map)).containsExactly("hall east loft", "hall up yard");
        assertThat(findings(map))
                .containsExactly(
                        "WARNING at line 6: Two lines lead up from \"Hall\", so the one to \"Loft\" leads east instead.");
    }

    @Test
    void aLineNeedsARoomAtEachEnd() throws Exception {
        String map = house(
                "<line><dock index='0' id='1' port='n'/><point index='1' x='0' y='0'/></line>",
                "<line><point index='0' x='0' y='0'/><point index='1' x='9' y='0'/></line>",
                line(99, "n", 2, "s", ""),
                line(3, "e", 3, "e", ""));

        assertThat(exits(map)).isEmpty();
        assertThat(findings(map))
                .containsExactly(
                        "WARNING at line 5: A line with a loose end at \"Hall\" is left out. Join it to a room at each end.",
                        "WARNING at line 6: A line that touches no room is left out. Join it to a room at each end.",
                        "WARNING at line 7: A line with a loose end at \"Yard\" is left out. Join it to a room at each end.",
                        "WARNING at line 8: A line with a loose end at \"Loft\" is left out. Join it to a room at each end.");
    }

    @Test
    void aLineMayBendAndNeedNotNumberItsEnds() throws Exception {
        String map = house(
                "<line><dock index='0' id='1' port='n'/><point index='1'/><dock index='2' id='2' port='w'/></line>",
                "<line flow='oneWay'><dock id='3' port='e'/><dock id='1' port='w'/></line>");

        assertThat(exits(map)).containsExactly("hall north yard", "yard west hall", "loft east hall");
    }

    @Test
    void anUnknownPortIsListed() throws Exception {
        assertThat(findings(house(line(1, "top", 2, "s", ""))))
                .containsExactly(
                        "WARNING at line 5: The way from \"Hall\" to \"Yard\" is left out: its port \"top\" is no point of the compass. Draw the line again.");
    }

    @Test
    void aDoorWhoseKeyIsInDoubtIsListed() throws Exception {
        String map = house(
                line(1, "n", 2, "s", ONE_WAY + " locked='yes'"),
                line(1, "s", 2, "s", ONE_WAY + " locked='yes' midText='a Coin'"),
                line(1, "e", 3, "s", ONE_WAY + " locked='yes' midText='statue'"));

        assertThat(exits(map))
                .containsExactly("hall north yard", "hall south yard [coin]", "hall east loft [statue-2]");
        assertThat(findings(map))
                .containsExactly(
                        "WARNING at line 5: The door from \"Hall\" to \"Yard\" is left open, as it has no key. Name one in the line's middle label.",
                        "WARNING at line 6: The door from \"Hall\" to \"Yard\" opens only to \"a Coin\" in \"Hall\", though 2 objects have that name. Give the key a name of its own.",
                        "WARNING at line 7: The door from \"Hall\" to \"Loft\" stays locked: no room holds \"statue\" as an object to carry. Add it to a room, or correct the label.");
    }

    @Test
    void otherLabelsAndStylesAreListed() throws Exception {
        String map = house(line(1, "n", 2, "s", "door='yes' locked='no' midText='key' endText='crawl' style='dashed'"));
        String why =
                " on the line from \"Hall\" to \"Yard\" is left out. Only a direction at an end, or a key in the middle of a locked door, has a meaning.";

        assertThat(exits(map)).containsExactly("hall north yard", "yard south hall");
        assertThat(findings(map))
                .containsExactly(
                        "WARNING at line 5: The label \"crawl\"" + why,
                        "WARNING at line 5: The label \"key\"" + why,
                        "NOTE: Dashed lines become ordinary passages: \"Hall\" to \"Yard\".",
                        "NOTE: Doors that are not locked become open passages: \"Hall\" to \"Yard\".");
    }
}
