package dev.parlour.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.parlour.launcher.Packaged.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Opens saves in format 2, and a records file, as their first release wrote them. They are never regenerated. */
class FrozenFilesIT {
    private static final Path FIXTURES = Path.of("src/test/resources");

    @TempDir
    Path home;

    private Packaged parlour;

    @BeforeEach
    void findTheProduct() {
        parlour = Packaged.in(home);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            city      | . b s . b . . .   | undo      | . b b . b . . .
            sniff     | Suzie at: (1, 0)  | undo      | Suzie at: (0, 0)
            adventure | Waiting Room      | inventory | queue ticket
            simcity   | 8 trees           | info 30   | tree 30 at 5, 5, 0
            town      | Population: 16    | info 1    | road 1
            """)
    void aSaveOfABuiltInGameOpensAndPlaysOn(String fixture, String shown, String line, String answer) throws Exception {
        List<Map<String, Object>> lines = resume(fixture, line);

        assertThat(lines.get(0).get("text").toString()).contains(shown);
        assertThat(lines.get(1).toString()).contains(answer);
    }

    @Test
    void aSaveKeepsItsSeatsItsOptionsAndTheComputersMoves() throws Exception {
        installTheFrozenPlugin();

        List<Map<String, Object>> lines = resume("duel", "undo\nredo\nsave again\nlay 1\nlay 1");

        assertThat(lines.get(0).get("text").toString()).contains("Hand: 10S 3S\n");
        assertThat(lines.get(1).get("text").toString()).contains("Hand: 10S 3S 9S\n");
        assertThat(lines.get(4).get("messages").toString()).contains("You lay 10.", "Bob: lay ");
        assertThat(lines.get(5)).containsKey("ending");
        assertThat(home.resolve("saves/again.parlour"))
                .content()
                .contains("human,highest", "cards=4", "suits=black", "low=on");
    }

    /** This file was copied while its game was open, so it is an appended log that ends with an undo. */
    @Test
    void aSaveThatWasNeverClosedOpensAtItsLastStep() throws Exception {
        installTheFrozenPlugin();

        List<Map<String, Object>> lines = resume("interrupted", "undo");

        assertThat(lines.get(0).get("text").toString()).contains("Steps: 1");
        assertThat(lines.get(1).get("text").toString()).contains("Steps: 0");
    }

    @Test
    void everyResultInTheRecordsIsCounted() throws Exception {
        copy("records/format-1/results.jsonl", "records/results.jsonl");

        Result result = parlour.run("", "records", "--json");
        List<Map<?, ?>> records = JSON.std.listFrom(result.out()).stream()
                .<Map<?, ?>>map(Map.class::cast)
                .toList();

        assertThat(result.err()).isEmpty();
        assertThat(records).hasSize(10);
        assertThat(records)
                .filteredOn(record -> record.containsKey("bestTime"))
                .extracting("world", "options", "players", "played", "won", "wonWithUndo", "bestStreak", "bestScores")
                .containsExactly(
                        tuple(
                                "deal",
                                Map.of("cards", "2", "suits", "red", "low", "off"),
                                List.of("human", "highest"),
                                2,
                                1,
                                0,
                                1,
                                best("Tricks")),
                        tuple("lane", Map.of(), List.of(), 2, 2, 1, 2, best("Steps")));
    }

    private static List<Map<String, Object>> best(String label) {
        return List.of(Map.of("label", label, "value", 2, "undo", false));
    }

    /** Resumes a fixture, and requires that it opens without a warning and accepts every line of the input. */
    private List<Map<String, Object>> resume(String fixture, String input) throws IOException, InterruptedException {
        copy("saves/format-2/" + fixture + ".parlour", "saves/old.parlour");
        Result result = parlour.run(input, "resume", "old", "--json");

        assertThat(result.err()).isEmpty();
        assertThat(result.out()).doesNotContain("left as it is", "deterministic");
        assertThat(result.json()).extracting(line -> line.get("ok")).containsOnly(true);
        return result.json();
    }

    private void installTheFrozenPlugin() throws IOException {
        copy("plugins/api-2/fair.jar", "plugins/fair.jar");
    }

    private void copy(String fixture, String target) throws IOException {
        Files.createDirectories(home.resolve(target).getParent());
        Files.copy(FIXTURES.resolve(fixture), home.resolve(target));
    }
}
