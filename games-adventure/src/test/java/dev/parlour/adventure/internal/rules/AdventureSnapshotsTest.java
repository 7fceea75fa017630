package dev.parlour.adventure.internal.rules;

import static dev.parlour.adventure.internal.TestWorlds.LIGHTHOUSE;
import static dev.parlour.adventure.internal.TestWorlds.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.parlour.adventure.internal.AdventureGame;
import dev.parlour.adventure.internal.TestWorlds;
import dev.parlour.core.Snapshots;
import dev.parlour.core.Status;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdventureSnapshotsTest {
    /** Saves hold this text, so it must open in every release. */
    private static final String FORMAT_1 = """
            adventure 1
            at stairs
            moves 2
            visited jetty
            visited cave
            visited stairs
            carrying rope
            carrying brass-key
            carrying oil
            end
            """;

    private final Snapshots<AdventurePlay> snapshots =
            new AdventureGame().snapshots().orElseThrow();

    @Test
    void aSnapshotNamesEverythingByItsId() throws Exception {
        assertThat(write(play(LIGHTHOUSE, "e", "nw")))
                .isEqualTo(
                        FORMAT_1.replace("end", "untaken north jetty\nuntaken south stairs\nit oil\nfrom cave\nend"));
    }

    @Test
    void theFirstFormatOpensAndPlaysOn() throws Exception {
        AdventurePlay adventure = read(FORMAT_1, LIGHTHOUSE);
        adventure.go("ne");

        assertThat(adventure.status()).isEqualTo(Status.WON);
        assertThat(adventure.moves()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"go to, ''", "go to, the cave", "talk to, key", "examine, ''", "take, brass key"})
    void anOpenQuestionIsKept(String verb, String noun) throws Exception {
        String snapshot = FORMAT_1.replace("end", ("asked " + verb + " " + noun).strip() + "\nend");

        AdventurePlay adventure = read(snapshot, LIGHTHOUSE);

        assertThat(adventure.memory().question()).contains(new ParserMemory.Question(verb, noun));
        assertThat(write(adventure)).isEqualTo(snapshot);
    }

    @Test
    void idsMayHoldSpacesAccentsAndLineBreaks() throws Exception {
        String world = "{start: \"caf\u00e9\\n end\", goal: b, locations: {\"caf\u00e9\\n end\": , b: }}";

        assertThat(read(write(play(world)), world).location()).isEqualTo("caf\u00e9 end");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 22, 333})
    void aRestoredPlayHasTheSameMapAndTheSameFuture(long seed) throws Exception {
        String world = TestWorlds.lostPropertyText();
        Random random = new Random(seed);
        AdventurePlay adventure = play(world);
        for (int round = 0; round < 10; round++) {
            AdventurePlay restored = read(write(adventure), world);
            assertThat(restored.view().panels())
                    .usingRecursiveComparison()
                    .isEqualTo(adventure.view().panels());
            for (int step = 0; step < 20; step++) {
                List<String> exits = adventure.exits();
                String direction = exits.get(random.nextInt(exits.size()));
                assertThat(restored.go(direction)).isEqualTo(adventure.go(direction));
            }
        }
    }

    @Test
    void aSnapshotThatIsCutShortAnywhereIsRefused() {
        for (int length = 0; length < FORMAT_1.strip().length(); length++) {
            String cut = FORMAT_1.substring(0, length);
            assertThatIOException().as(cut).isThrownBy(() -> read(cut, LIGHTHOUSE));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            adventure 1   | adventure 2    | needs a newer Parlour
            at stairs     | at cellar      | "cellar", which was never visited
            moves 2       | moves -2       | "-2" is not a number of moves
            visited cave  | visited moon   | its world has no "moon"
            visited jetty | visited cellar | the start was never visited
            carrying oil  | carrying rope  | "rope" is listed twice
            carrying oil  | wearing oil    | does not end where it should
            """)
    void aDamagedSnapshotIsRefusedWithTheCause(String good, String bad, String cause) {
        assertThatIOException()
                .isThrownBy(() -> read(FORMAT_1.replace(good, bad), LIGHTHOUSE))
                .withMessageContaining(cause);
    }

    private String write(AdventurePlay adventure) throws IOException {
        StringWriter out = new StringWriter();
        snapshots.write(adventure, out);
        return out.toString();
    }

    private AdventurePlay read(String snapshot, String world) throws Exception {
        return snapshots.read(new StringReader(snapshot), world, 0);
    }
}
