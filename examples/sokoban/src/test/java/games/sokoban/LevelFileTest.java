package games.sokoban;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.parlour.core.InvalidWorldException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelFileTest {
    private static final String BOARD = "#####\n#@$.#\n#####";

    /** Each % is a board, and each / ends a line. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "; My levels//; One//%//; Two//%/",
                "One/%/Two/%",
                "%/; One//%/; Two",
                "; My levels//%/; One//%/; Two",
                "Title: My levels//One/%//Two/%//; The end",
                "Title: One/Author: Me/%//Title: Two/%",
                "Title: My levels//1/%/Title: One//2/%/Title: Two",
                "%//Title: One//%//Title: Two",
                "One/%/Author: Me/Comment:/Not this:/%/Comment-End://Two/%/Author: Me"
            })
    void titlesAreFoundBeforeOrAfterTheirLevels(String sketch) throws Exception {
        String text = sketch.replace("%", BOARD).replace('/', '\n');
        for (String saved : List.of(text, text.replace("\n", " \r\n"))) {
            assertEquals(
                    List.of("One", "Two"),
                    LevelFile.read(saved).stream().map(Level::title).toList());
        }
    }

    @Test
    void aHugeFileIsRefusedBeforeItIsParsed() {
        assertThrows(InvalidWorldException.class, () -> LevelFile.read("#".repeat(2_000_001)));
    }

    @Test
    void theAuthorAndTheCommentMakeTheBlurb() throws Exception {
        String text = BOARD + "\nAuthor: Me\nComment:\nPush the $\nto the right.\nComment-End:\n";
        assertEquals(
                "By Me. Push the $ to the right.", LevelFile.read(text).get(0).blurb());
    }

    @ParameterizedTest
    @ValueSource(strings = {"######\n#@-$.#\n######", "6#\n#p_b.#\n6#", "3(2#)|#@-$.#|\n6#"})
    void everySpellingGivesTheSameLevel(String text) throws Exception {
        assertEquals(
                Layout.of(List.of("######", "#@ $.#", "######")),
                new Sokoban().start(text, 1).layout());
    }
}
