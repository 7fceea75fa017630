package dev.parlour.adventure.internal.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.adventure.internal.AdventureGame;
import dev.parlour.core.Finding;
import dev.parlour.core.World;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlWarningsTest {
    /** Returns a world whose line 6 is given. The title has a character of two chars, which marks count as one. */
    private static String world(String line) {
        return "title: \uD83D\uDD11\nstart: hall\ngoal: yard\nlocations:\n  hall:\n    " + line
                + "\n    exits: {north: yard}\n  yard:\n";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            description: Boat #3 is missing.                 | WARNING | read as "Boat", because "#3 is missing." is a comment
            description: Press # to go on.                   | WARNING | read as "Press"
            description: #1 in town                          | WARNING | read as "", because "#1 in town"
            name: Room # 3                                   | WARNING | read as "Room"
            name: \u201CHall\u201D                           | WARNING | curly quotes are part of a text
            name: \u2018Ada\u2019s\u2019                     | WARNING | curly quotes are part of a text
            description: !Danger ahead                       | WARNING | read as "ahead"
            description: &c and so on                        | WARNING | "&c" is a YAML anchor
            scenery: {urn: {description: Fine, detail}}      | WARNING | read as "Fine", because the comma
            scenery: {man: {topics: {fare: \u201CNo\u201D}}}  | WARNING | curly quotes are part of a text
            scenery: {man: {topics: {fare: {text: !No way}}}} | WARNING | read as "way"
            scenery: {man: {topics: {fare, price: One coin}}} | ERROR  | The topic "fare" has no answer
            scenery: {man: {topics: {fare: A coin, please}}} | ERROR   | The topic "please" has no answer
            description: \u201CSign: keep out\u201D          | ERROR   | This line has curly quotes
            needs: [\u201Ckey\u201D]                         | ERROR   | This line has curly quotes
            """)
    void checkSaysWhatWasReadAndHowToWriteIt(String line, String severity, String message) {
        assertThat(new AdventureGame().check(world(line)).get(0).toString())
                .startsWith(severity + " at line 6")
                .contains(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "description: \"Boat #3 is missing.\"",
                "description: >-\n      Boat #3 is missing.",
                "description: Cold. # a comment",
                "description: Cold  # a comment",
                "description: Cold\n    #name: Hall",
                "name: Hall # a comment",
                "dark: false #todo",
                "description: \u201CCome in,\u201D she says. \u201CSit.\u201D",
                "name: &n Hall\n    description: *n"
            })
    void clearTextsGetNoWarning(String line) {
        assertThat(new AdventureGame().check(world(line)))
                .allMatch(finding -> finding.severity() == Finding.Severity.NOTE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "blocked"})
    void theTextsOfActionsAreCheckedToo(String key) {
        String world = world("descriptions:\n      row: Boat #3 is gone.") + "actions:\n  row:\n    verbs: row\n    "
                + key + ": You take boat #3.\n";

        assertThat(new AdventureGame().check(world).toString())
                .contains("read as \"Boat\"", "read as \"You take boat\"");
    }

    @Test
    void aDoubtfulTextKeepsItsReleasedReading() throws Exception {
        assertThat(WorldReader.read(world("description: Boat #3 is missing."))
                        .location("hall")
                        .description())
                .isEqualTo("Boat");
    }

    @Test
    void aWorldThatCannotBeWonIsReportedAtItsGoal() {
        assertThat(new AdventureGame()
                        .check("start: a\ngoal: b\nlocations: {a: , b: }")
                        .toString())
                .contains("ERROR at line 2: The goal can't be reached.");
    }

    @Test
    void noBuiltInWorldHasAWarning() throws Exception {
        for (World world : ServiceLoader.load(World.class)) {
            assertThat(new AdventureGame().check(world.text(1)))
                    .as(world.info().id())
                    .allMatch(finding -> finding.severity() == Finding.Severity.NOTE);
        }
    }
}
