package dev.parlour.adventure.internal.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import dev.parlour.adventure.internal.world.Lock;
import dev.parlour.adventure.internal.world.WorldDefinition;
import dev.parlour.core.InvalidWorldException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorldReaderTest {
    private static final String WORLD = """
            title: Manor
            start: hall
            goal: vault
            locations:
              hall:
                description: Cold.
                objects: [key]
                exits:
                  northeast: {to: vault, needs: [key], blocked: Shut.}
                  down: {to: cellar, oneway: true}
              vault: {name: Vault}
              cellar: {name: Cellar}
            objects:
              key: {name: iron key}
            """;
    private static final Lock SHUT = new Lock(List.of("key"), "Shut.");

    @Test
    void anExitAndItsLockHoldBothWays() throws Exception {
        assertThat(WorldReader.read(WORLD).location("vault").exits())
                .containsExactly(new Exit(Direction.SOUTHWEST, "hall", List.of(SHUT)));
    }

    @Test
    void aLockHoldsBothWaysWhenTheWayBackIsWrittenOut() throws Exception {
        WorldDefinition world = WorldReader.read(WORLD.replace("name: Vault", "exits: {sw: hall}"));

        assertThat(world.location("vault").exits())
                .containsExactly(new Exit(Direction.SOUTHWEST, "hall", List.of(SHUT)));
    }

    @Test
    void theOtherSideMayUseTheDirectionForSomewhereElse() throws Exception {
        WorldDefinition world = WorldReader.read(WORLD.replace("name: Vault", "exits: {sw: cellar}"));

        assertThat(world.location("vault").exits()).containsExactly(new Exit(Direction.SOUTHWEST, "cellar", List.of()));
    }

    @Test
    void aOneWayExitHasNoWayBack() throws Exception {
        assertThat(WorldReader.read(WORLD).location("cellar").exits()).isEmpty();
    }

    @Test
    void aLocationsLockGuardsTheWayInButNotTheWayOut() throws Exception {
        WorldDefinition world =
                WorldReader.read(WORLD.replace("name: Cellar", "needs: key, blocked: Shut., exits: {east: vault}"));

        assertThat(world.locksOn(world.location("vault").exit(Direction.WEST).orElseThrow()))
                .containsExactly(SHUT);
        assertThat(world.locksOn(world.location("cellar").exit(Direction.EAST).orElseThrow()))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start:       | START:
            exits:       | Exits:
            northeast:   | North-East:
            northeast:   | NE:
            [key]        | key
            oneway: true | OneWay: Yes
            '  '         | '\t'
            ': '         | ':\t'
            """)
    void whatPeopleTypeReadsLikeTheCleanFile(String clean, String typed) throws Exception {
        assertThat(WorldReader.read(WORLD.replace(clean, typed))).isEqualTo(WorldReader.read(WORLD));
    }

    @Test
    void blankLinesAndWindowsLineEndingsChangeNothing() throws Exception {
        assertThat(WorldReader.read(WORLD.replace("\n", " \r\n\t\r\n"))).isEqualTo(WorldReader.read(WORLD));
    }

    @ParameterizedTest
    @ValueSource(strings = {"007", "no", "null", "1e3"})
    void aNameStaysAsItWasTyped(String name) throws Exception {
        assertThat(WorldReader.read(WORLD.replace("iron key", name))
                        .object("key")
                        .name())
                .isEqualTo(name);
    }

    @Test
    void anEscapedControlCharacterNeverReachesThePlayer() throws Exception {
        assertThat(WorldReader.read(WORLD.replace("Manor", "\"A\\e[2JB\"")).title())
                .isEqualTo("A [2JB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " "})
    void aLongFileMayBeFullOfEmoji(String shift) throws Exception {
        String comment = "#" + shift + "\uD83D\uDD11".repeat(300_000) + "\n";

        assertThat(WorldReader.read(comment + WORLD)).isEqualTo(WorldReader.read(WORLD));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start: hall    | start: hal              | 2  | Unknown location "hal". Did you mean "hall"?
            start: hall    | start:                  | 2  | A value is missing here.
            start: hall    | intro: Hello            | 1  | "start" is missing from the world.
            goal: vault    | goal: moon              | 3  | Unknown location "moon". Add it under "locations"
            to: cellar     | to: attic               | 10 | Unknown location "attic".
            'to: cellar, ' | ''                      | 10 | "to" is missing from an exit.
            objects: [key] | objects: [lamp]         | 7  | Unknown object "lamp".
            objects: [key] | objects: key, lamp      | 7  | Put square brackets around a list.
            needs: [key]   | needs: [kye]            | 9  | Unknown object "kye". Did you mean "key"?
            'needs: [key],'| ''                      | 9  | "needs" is missing from an exit.
            description:   | descripton:             | 6  | Unknown key "descripton". Did you mean "description"?
            name: Vault    | name: Big, dark vault   | 11 | put the text in quotes
            down:          | sideways:               | 10 | Unknown direction "sideways".
            down:          | ne:                     | 10 | Duplicate exit northeast: it is already on line 9.
            cellar: {      | vault: {                | 12 | Duplicate "vault": it is already on line 11.
            title: Manor   | Goal: hall              | 3  | Duplicate "goal": it is already on line 1.
            name: Cellar   | objects: key            | 12 | Duplicate object "key": it is already on line 7.
            name: Cellar   | exits: {ne: vault}      | 12 | would lead back both to "cellar" and to "hall" (line 9)
            oneway: true   | oneway: maybe           | 10 | Expected true or false, not "maybe".
            Cold.          | Sign: keep out          | 6  | put the text in quotes
            Cold.          | [Cold]                  | 6  | Expected text here
            Cold.          | "Cold.                  | 6  | The quotation that starts here is not closed.
            Cold.          | Co\bld.                 | 6  | invisible control character
            Cold.          | *cold                   | 6  | This is not valid YAML
            goal: vault    | goal vault              | 3  | Add the colon
            {name: Vault}  | {name: Vault            | 11 | The bracket that opens here is not closed
            {name: Vault}  | Vault                   | 11 | Expected a location as lines such as "name: ..."
            {name: Vault}  | &v {exits: {up: *v}}    | 11 | nothing before it has that name
            '    objects'  | '\tobjects'             | 7  | This line is indented with a tab.
            """)
    void aFaultNamesItsLineAndItsCause(String good, String bad, int line, String cause) {
        assertRefused(WORLD.replace(good, bad), line, cause);
    }

    @Test
    void anAliasStandsForItsAnchorsValue() throws Exception {
        String aliased =
                WORLD.replace("objects: [key]", "objects: &keys [key]").replace("needs: [key]", "needs: *keys");

        assertThat(WorldReader.read(aliased)).isEqualTo(WorldReader.read(WORLD));
    }

    @Test
    void anAnchorKeepsItsEarlierValueUntilItsNewOneIsWhole() throws Exception {
        String aliased = WORLD.replace("Cold.", "&v Cold.").replace("{name: Vault}", "&v {name: *v}");

        assertThat(WorldReader.read(aliased).location("vault").name()).isEqualTo("Cold.");
    }

    @Test
    void noTagIsActedOnAndNoKeyMerges() throws Exception {
        assertThat(WorldReader.read(WORLD.replace("Manor", "!!int Manor"))).isEqualTo(WorldReader.read(WORLD));
        assertRefused(WORLD.replace("name: Vault", "!!merge <<: {name: Vault}"), 11, "Unknown key \"<<\"");
    }

    @Test
    void aFileHoldsOneDocument() throws Exception {
        assertThat(WorldReader.read("---\n" + WORLD + "...\n")).isEqualTo(WorldReader.read(WORLD));
        assertRefused("title: One\n---\ntitle: Two", 2, "A second YAML document");
    }

    @Test
    void anEmptyFileSaysWhatAWorldNeeds() {
        assertRefused("# Soon.\n", 1, "The world is empty.");
    }

    @Test
    void everyLimitIsNamedWhenItIsPassed() {
        assertRefused(" ".repeat(16_000_001), 0, "16,000,000 characters");
        assertRefused("[" + "a,".repeat(500_000) + "]", 1, "500,000 keys and values");
        assertRefused("[".repeat(100_000), 1, "20 levels of nesting");
        assertRefused("[&a x" + ", *a".repeat(1_001) + "]", 1, "1,000 aliases");
        assertRefused(WORLD.replace("Cold.", "x".repeat(20_001)), 6, "20,000 characters");
        assertRefused(WORLD.replace("Cold.", "x".repeat(2_000_000)), 6, "1,000,000 characters in one text");
        assertRefused(WORLD.replace("[key]", "[" + "key,".repeat(1_001) + "]"), 9, "1,000 ids");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            actions: {%s}                                    | a#: {verbs: v}            | 2000 | 2,000 actions
            actions: {a: {verbs: [%s]}}                      | v#                        | 50   | 50 verbs
            '  inn: {scenery: {man: {topics: {%s}}}}'        | t#: Yes                   | 1000 | 1,000 topics
            actions: {%s}                                    | a#: {verbs: v, leads: p0} | 1000 | 100,000 for its locations
            """)
    void actionsAndTopicsAreAcceptedUpToTheirLimits(String line, String item, int limit, String cause)
            throws Exception {
        String world = "start: p0\nlocations:\n" + numbered("  p#:", 100, "\n") + "\n" + line;

        assertThat(WorldReader.read(world.formatted(numbered(item, limit, ", ")))
                        .start())
                .isEqualTo("p0");
        assertRefused(world.formatted(numbered(item, limit + 1, ", ")), 103, cause);
    }

    private static String numbered(String pattern, int count, String separator) {
        return IntStream.range(0, count)
                .mapToObj(i -> pattern.replace("#", String.valueOf(i)))
                .collect(Collectors.joining(separator));
    }

    @Test
    void eachRunOfCommentsHasItsOwnLimit() throws Exception {
        String comments = "# A note.\n".repeat(99_000);
        String commented = comments + WORLD.replace("goal: vault", comments + "goal: vault") + comments;

        assertThat(WorldReader.read(commented)).isEqualTo(WorldReader.read(WORLD));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 22, 333})
    void aMistypedFileEitherLoadsOrIsRefusedAtALine(long seed) {
        Random random = new Random(seed);
        String slips = ":-[]{},&*!|>'\"#%?\\\t\n ";
        for (int round = 0; round < 500; round++) {
            StringBuilder text = new StringBuilder(WORLD);
            for (int slip = 0; slip < 2; slip++) {
                text.setCharAt(random.nextInt(text.length()), slips.charAt(random.nextInt(slips.length())));
            }
            try {
                WorldDefinition world = WorldReader.read(text.toString());
                assertThat(world.locations()).containsKeys(world.start(), world.goal());
            } catch (InvalidWorldException e) {
                assertThat(e.line()).as("%s in %s", e.getMessage(), text).isPositive();
            }
        }
    }

    private static void assertRefused(String text, int line, String cause) {
        assertThatExceptionOfType(InvalidWorldException.class)
                .isThrownBy(() -> WorldReader.read(text))
                .withMessageContaining(cause)
                .extracting(InvalidWorldException::line)
                .isEqualTo(line);
    }
}
