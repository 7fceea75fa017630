package games.sokoban;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.parlour.core.Finding;
import dev.parlour.core.Input;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Reply;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import dev.parlour.core.view.Board;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class SokobanTest {
    private final Sokoban game = new Sokoban();

    @Test
    void aBlockedWayIsRefusedAndNobodyMoves() {
        Warehouse warehouse = mock(Warehouse.class);
        when(warehouse.canGo(Way.UP)).thenReturn(false);

        assertEquals(Reply.refused("The way up is blocked."), new Go().run(warehouse, Input.of("go up")));
        verify(warehouse, never()).go(any());
    }

    @ParameterizedTest
    @CsvSource({"7#|#@$$..#|7#", "7#|#@$#.-#|7#"})
    void aBoxIsNotPushedIntoAnotherOrIntoAWall(String level) throws Exception {
        assertFalse(game.start(level, 1).canGo(Way.RIGHT));
    }

    /** A solution has a letter for each step, and a capital for each push. */
    @ParameterizedTest
    @CsvFileSource(resources = "/solutions.csv")
    void everyLevelIsSolvedAndScored(String level, String solution) {
        Play play = GameKit.find("sokoban").play(level, 1);
        for (char step : solution.toLowerCase(Locale.ROOT).toCharArray()) {
            play.send(List.of(Way.values()).get("udlr".indexOf(step)).choice().command());
        }

        assertEquals(Status.WON, play.status());
        Warehouse solved = play.state(Warehouse.class);
        assertEquals(
                List.of(
                        Score.lowerIsBetter("Moves", solution.length()),
                        Score.lowerIsBetter(
                                "Pushes", solution.replaceAll("[a-z]", "").length())),
                solved.ending().scores());
        assertEquals(List.of(), LevelCheck.findings(solved.layout()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            5#|#$-.#|#@--#|5#;                       The box at row 2, column 2 can never reach a goal.
            7#|#@$.#$#|#3-#.#|7#;                    The box at row 2, column 6 can never reach a goal.
            7#|#.-$*-#|#@4-#|7#;                     The box at row 2, column 4 can never reach a goal.
            7#|#@4-#|#-$-$-#|#2-.2-#|#5-#|7#;        Boxes: 2, goals: 1. Draw as many of each.
            """)
    void checkReportsALevelThatCannotBeWon(String level, String message) {
        assertEquals(List.of(Finding.error(message)), game.check(level));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            5#|#-$.#|5#;      needs one player
            5#|#@-.#|5#;      no box
            5#|#@$.-|5#;      walk out
            -####/##@x$.#/-####;  row 2, column 4
            999(999#);        more than
            Dear diary;       no level here
            """)
    void aMalformedLevelIsRefusedWithTheCause(String level, String cause) {
        String message = assertThrows(InvalidWorldException.class, () -> game.start(level.replace('/', '\n'), 1))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }

    @Test
    void aLevelWithTooManySquaresIsRefusedEvenIfItsTextIsShort() {
        String level = "#".repeat(200) + "\n#@$.#\n" + "#####\n".repeat(99);

        assertEquals(
                "The level has more than 20000 squares. Make it smaller.",
                assertThrows(InvalidWorldException.class, () -> game.start(level, 1))
                        .getMessage());
    }

    @Test
    void aPushedBoxKeepsItsIdAndTheOutsideIsAbsent() throws Exception {
        Warehouse warehouse = game.start("-6#|-#@$-.#|-6#", 1);
        String id = board(warehouse).cell(1, 3).id().orElseThrow();
        warehouse.go(Way.RIGHT);

        assertEquals(id, board(warehouse).cell(1, 4).id().orElseThrow());
        assertTrue(board(warehouse).cell(1, 0).isAbsent());
    }

    private static Board board(Warehouse warehouse) {
        return (Board) warehouse.view().panels().get(0);
    }

    @Test
    void theGameKeepsParloursContract() {
        GameKit.find("sokoban").checkConformance();
    }
}
