package dev.parlour.adventure.internal.trizbort;

import static dev.parlour.adventure.internal.trizbort.TestMaps.convert;
import static dev.parlour.adventure.internal.trizbort.TestMaps.map;
import static dev.parlour.adventure.internal.trizbort.TestMaps.room;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.parlour.core.InvalidWorldException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrizbortReaderTest {
    private static final String CAFE = map(room(1, "Café", ""));

    @Test
    void aMapIsKnownByItsRootWhateverItsName() throws Exception {
        assertThat(TrizbortConverter.convert("sketch.xml", CAFE).text())
                .isEqualTo(convert(CAFE).text());
    }

    @Test
    void yamlIsLeftAlone() throws Exception {
        assertThat(TrizbortConverter.convert("a.yaml", "start: <hall>").text()).isEqualTo("start: <hall>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF<?xml version='1.0'?>",
                "<?xml version='1.0' encoding='utf-16'?>",
                "\n <?xml version='1.0'?><!-- Mine -->"
            })
    void whatComesBeforeTheRootChangesNothing(String prolog) throws Exception {
        assertThat(TestMaps.world(prolog + CAFE).location("café").name()).isEqualTo("Café");
    }

    @Test
    void otherFilesAreRefused() {
        assertRefused("", 1, "This is not a Trizbort map, which is XML.");
        assertRefused("start: hall", 1, "end its name in .yaml");
        assertRefused("\n\n<svg/>", 3, "it starts with <svg>, not <trizbort>");
        assertRefused(map(), 0, "The map has no rooms.");
        assertRefused(map(room(1, "Hall", ""), room(1, "Yard", "")), 3, "\"Yard\" has no id of its own");
    }

    @Test
    void aMapCutOffAnywhereIsRefusedAtItsLastLine() {
        for (int length = 1; length < CAFE.length(); length++) {
            String part = CAFE.substring(0, length);
            if (!part.endsWith("\n")) {
                assertRefused(part, (int) part.lines().count(), "The map is damaged or cut off here.");
            }
        }
    }

    @Test
    void anExternalEntityIsNotRead(@TempDir Path folder) throws Exception {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "marmalade");
        String map =
                "\n<!DOCTYPE trizbort [<!ENTITY x SYSTEM '" + secret.toUri() + "'>]>" + map(room(1, "Hall", "", "&x;"));

        assertThatExceptionOfType(InvalidWorldException.class)
                .isThrownBy(() -> convert(map))
                .withMessage("A map may not have a DOCTYPE, which could pull in other files. Remove it.")
                .extracting(InvalidWorldException::line)
                .isEqualTo(2);
    }

    @Test
    void aMapOverALimitIsRefused() {
        assertRefused(CAFE + " ".repeat(8_000_000), 0, "limit of 8,000,000 characters");
        assertRefused(map(rooms(10_001, "")), 10_002, "limit of 10,000 rooms");
        assertRefused(map("<line/>".repeat(20_001)), 2, "limit of 20,000 lines");
        assertRefused(map(rooms(21, "a|".repeat(1_000))), 22, "limit of 20,000 objects");
        assertRefused(map(rooms(1, "a|".repeat(1_001))), 2, "limit of 1,000 objects in one room");
        assertRefused(map(room(1, "a".repeat(201), "")), 2, "limit of 200 characters in a name");
        assertRefused(
                map(room(1, "Hall", "description='" + "a".repeat(10_001) + "'")), 2, "limit of 10,000 characters");
        assertRefused("<trizbort>" + "<a>".repeat(20), 1, "limit of 20 levels");
    }

    private static String rooms(int count, String objects) {
        return IntStream.range(0, count)
                .mapToObj(id -> room(id, "Cave", "", objects))
                .collect(joining("\n"));
    }

    private static void assertRefused(String text, int line, String reason) {
        assertThatExceptionOfType(InvalidWorldException.class)
                .isThrownBy(() -> convert(text))
                .withMessageContaining(reason)
                .extracting(InvalidWorldException::line)
                .isEqualTo(line);
    }
}
