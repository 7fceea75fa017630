package dev.parlour.adventure.internal.trizbort;

import static dev.parlour.adventure.internal.trizbort.TestMaps.END;
import static dev.parlour.adventure.internal.trizbort.TestMaps.START;
import static dev.parlour.adventure.internal.trizbort.TestMaps.findings;
import static dev.parlour.adventure.internal.trizbort.TestMaps.map;
import static dev.parlour.adventure.internal.trizbort.TestMaps.room;
import static dev.parlour.adventure.internal.trizbort.TestMaps.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.adventure.internal.world.Location;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.adventure.internal.yaml.WorldReader;
import dev.parlour.adventure.internal.yaml.YamlWarnings;
import dev.parlour.core.Conversion;
import dev.parlour.core.Game;
import dev.parlour.core.TextFiles;
import java.util.Collections;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrizbortConverterTest {
    private static final String YARD = room(2, "Yard", END);

    @Test
    void theGameTurnsAMapIntoAWorldThatCanBeWon() throws Exception {
        Game<?> game = ServiceLoader.load(Game.class).findFirst().orElseThrow();

        Conversion mill = game.convert("mill.trizbort", TextFiles.resource(getClass(), "mill.trizbort"));

        assertThat(game.info().extensions()).contains("trizbort");
        assertThat(mill.text()).isEqualTo(TextFiles.resource(getClass(), "mill.yaml"));
        assertThat(mill.findings()).isEmpty();
        assertThat(game.check(mill.text()).get(0).message()).endsWith("4 moves: north, down, up, north");
    }

    @Test
    void aMapWithNoStartOrEndCanStillBeExplored() throws Exception {
        String map = map(room(1, "Hall", ""), room(2, "Yard", ""));

        assertThat(world(map))
                .extracting(WorldDefinition::title, WorldDefinition::start, WorldDefinition::goal)
                .containsExactly("sketch", "hall", "");
        assertThat(findings(map))
                .containsExactly(
                        "WARNING: The map has no start room, so play begins in \"Hall\". Mark a room as the start room.");
    }

    @Test
    void playDoesNotBeginAtTheEndForWantOfAStart() throws Exception {
        assertThat(world(map(YARD, room(1, "Hall", ""))).start()).isEqualTo("hall");
    }

    @Test
    void theFirstOfSeveralStartsOrEndsCounts() throws Exception {
        String map = map(room(1, "Hall", START), YARD, room(3, "Loft", START), room(4, "Well", END));

        assertThat(world(map))
                .extracting(WorldDefinition::start, WorldDefinition::goal)
                .containsExactly("hall", "yard");
        assertThat(findings(map))
                .containsExactly(
                        "WARNING at line 4: \"Loft\" becomes an ordinary room, as \"Hall\" is the start room. Mark only one.",
                        "WARNING at line 5: \"Well\" becomes an ordinary room, as \"Yard\" is the end room. Mark only one.");
    }

    @Test
    void everyRoomGetsAnIdOfItsOwn() throws Exception {
        String map =
                map(room(1, "Cave", ""), room(2, "Cave 2", ""), room(3, "cave", ""), room(4, "?", ""), room(5, "", ""));

        assertThat(world(map).locations()).containsOnlyKeys("cave", "cave-2", "cave-3", "room", "unnamed-room");
    }

    @Test
    void aDarkRoomIsLitWhenTheMapHasNoLight() throws Exception {
        String map = map(room(1, "Hall", START + " isDark='yes'", "lamp"), YARD);

        assertThat(world(map).location("hall").lock()).isEmpty();
        assertThat(findings(map))
                .containsExactly(
                        "WARNING at line 2: The dark room \"Hall\" is lit, as the map has no light. Put [l] after an object's name to make it one.");
    }

    @Test
    void marksSayWhatAnObjectIs() throws Exception {
        String map = map(room(1, "Hall", START, "chest [c]|  torch[l]|Ada [f!]||vase [broken]|this \\| that|"), YARD);

        assertThat(world(map).objects().values())
                .containsExactly(
                        new Thing("chest", "chest", ""),
                        new Thing("torch", "torch", "", "", true, ""),
                        new Thing("vase-broken", "vase [broken]", ""),
                        new Thing("this-that", "this | that", ""));
        assertThat(world(map).location("hall").scenery()).containsExactly(new Thing("ada", "Ada", ""));
        assertThat(findings(map))
                .containsExactly(
                        "NOTE: Marks that mean nothing here are left out: [c] on \"chest\", [!] on \"Ada\".",
                        "NOTE: Objects inside others lie loose in their room: \"torch[l]\".");
    }

    @Test
    void whatAWorldHasNoPlaceForIsListed() throws Exception {
        String map = map(
                        room(1, "Hall", START + " subtitle='At dusk' region='House'"),
                        YARD,
                        room(3, "To Yard", "referenceRoom='2'"),
                        "<sticker/>")
                .replace("<map>", "<info><author>Anon</author><history>Draft</history></info><map>");

        assertThat(world(map).intro()).isEqualTo("By Anon");
        assertThat(findings(map))
                .containsExactly(
                        "WARNING at line 5: A <sticker> is neither a room nor a line, and is left out.",
                        "NOTE: Subtitles are left out: \"At dusk\".",
                        "NOTE: Regions are left out: \"House\".",
                        "NOTE: Reference rooms are merged into the rooms that they stand for: \"To Yard\".",
                        "NOTE: The map's history and the names and descriptions of lines are left out: \"Draft\".");
    }

    @Test
    void aFloodOfWarningsEndsInACount() throws Exception {
        String map = map(room(1, "Hall", START), YARD, String.join("\n", Collections.nCopies(503, "<line/>")));

        assertThat(findings(map)).hasSize(501).endsWith("WARNING: And 3 more. Fix those above to see them.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "null",
                "true",
                "007",
                "~",
                "a: b",
                "# c",
                "- d",
                "*e",
                "{f}",
                "\"g",
                "${H}",
                "---",
                "Келья",
                "\uD83D\uDDDD"
            })
    void textThatMeansSomethingInYamlArrivesAsTyped(String name) throws Exception {
        String description = (name + " and so on ").repeat(12) + "\n\n  " + name + " \n" + name;
        WorldDefinition world =
                world(map(room(1, name, "description='" + description.replace("\n", "&#10;") + "'", name)));

        Location start = world.location(world.start());
        assertThat(start.name()).isEqualTo(name);
        assertThat(start.description()).isEqualTo(description);
        assertThat(world.object(start.objects().get(0)).name()).isEqualTo(name);
    }

    @Test
    void marksCountBeforeOrAfterAName() throws Exception {
        WorldDefinition world =
                world(map(room(1, "Hall", START, "[s] oak tree|well [s]|[l] lantern|[c]urn [s]|[s]"), YARD));

        assertThat(world.location("hall").scenery()).extracting(Thing::name).containsExactly("oak tree", "well", "urn");
        assertThat(world.objects().values()).extracting(Thing::name).containsExactly("lantern", "[s]");
        assertThat(world.object("lantern").light()).isTrue();
    }

    @Test
    void aReferenceRoomIsTheRoomThatItStandsFor() throws Exception {
        String map = map(
                room(1, "Hall", START + " referenceRoom='-1'"),
                YARD,
                room(3, "To Loft", "referenceRoom='4'", "rope"),
                room(4, "To Loft", "referenceRoom='5'"),
                room(5, "Loft", ""),
                TestMaps.line(1, "n", 3, "s", ""),
                TestMaps.line(5, "e", 2, "w", ""));

        assertThat(TestMaps.exits(map))
                .containsExactlyInAnyOrder("hall north loft", "loft south hall", "loft east yard", "yard west loft");
        assertThat(world(map).location("loft").objects()).containsExactly("rope");
    }

    @Test
    void aReferenceToNoOtherRoomIsAWarning() throws Exception {
        String map = map(
                room(1, "Hall", START + " referenceRoom='9'"),
                room(2, "Yard", "referenceRoom='3'"),
                room(3, "Loft", "referenceRoom='2'"));

        assertThat(world(map).locations()).containsOnlyKeys("hall", "loft");
        assertThat(findings(map).get(0)).startsWith("WARNING at line 2: The reference room \"Hall\" stands for no");
        assertThat(findings(map).get(1)).startsWith("WARNING at line 4: The reference room \"Loft\" stands for no");
    }

    @Test
    void aMapsTextsAreNeverInDoubt() throws Exception {
        String map = map(room(1, "\u201CHall\u201D", START + " description='Boat #3 is missing.'"), YARD);

        String yaml = TestMaps.convert(map).text();
        YamlWarnings collected = new YamlWarnings(yaml);
        WorldReader.read(yaml, collected);
        assertThat(collected.warnings()).isEmpty();
        assertThat(world(map).location("hall").description()).isEqualTo("Boat #3 is missing.");
    }

    @Test
    void aMapFromTrizbortIoIsNamedAsSuch() {
        assertThatThrownBy(() -> TrizbortConverter.convert("map.json", "{\"settings\":{},\"elements\":[]}"))
                .hasMessageContainingAll("JSON format of trizbort.io", "desktop Trizbort");
    }
}
