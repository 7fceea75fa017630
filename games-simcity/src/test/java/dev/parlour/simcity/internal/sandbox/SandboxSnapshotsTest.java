package dev.parlour.simcity.internal.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.core.InvalidWorldException;
import dev.parlour.simcity.City;
import dev.parlour.simcity.internal.TestPlays;
import java.io.IOException;
import java.io.StringReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SandboxSnapshotsTest {
    /** What the first release wrote. It must always open. */
    private static final String VERSION_1 = """
            simcity 1
            space 100 100 50.5
            next 9
            4 road 0.1 0 20 10 200
            5 building 30 0 5 5 10 7
            6 tree 40 0 4 4 8 50
            2 car 1 1 4 2 200
            3 truck 1 5 8 2.5 500
            7 plane 0 0 12.000001 20 20 5 20000
            end
            """;

    private static City read(String text) throws IOException, InvalidWorldException {
        return TestPlays.GAME.snapshots().orElseThrow().read(new StringReader(text), "", 0);
    }

    @Test
    void theFirstVersionOpensWithItsNumbersAndItsFuture() throws Exception {
        City city = read(VERSION_1);

        assertThat(TestPlays.snapshot(city)).isEqualTo(VERSION_1);
        assertThat(TestPlays.type(city, "add car 5 5").messages().get(0)).startsWith("Added car 9 ");
    }

    @Test
    void theDemoLooksTheSameWhenReadBack() throws Exception {
        City demo = TestPlays.demo();
        City copy = read(TestPlays.snapshot(demo));

        assertThat(copy.view().text()).isEqualTo(demo.view().text());
        assertThat(copy.choices()).isEqualTo(demo.choices());
    }

    @Test
    void aSnapshotCutShortAnywhereIsRefused() {
        for (int length = 0; length < VERSION_1.strip().length(); length++) {
            String cut = VERSION_1.substring(0, length);
            assertThatThrownBy(() -> read(cut)).isInstanceOf(IOException.class);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "simcity 1, simcity 3, 1",
        "next 9, next nine, 3",
        "next 9, next 7, 9",
        "6 tree, 5 tree, 6",
        "tree 40, tree 31, 6",
        "1 1 4 2 200, 1 1, 7",
        "3 truck, x truck, 8",
        "end, 'end\nmore', 11"
    })
    void aDamagedSnapshotIsRefusedWithItsLine(String good, String bad, int line) {
        assertThatThrownBy(() -> read(VERSION_1.replace(good, bad)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("line " + line + ".");
    }
}
