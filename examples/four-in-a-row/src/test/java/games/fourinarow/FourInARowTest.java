package games.fourinarow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import dev.parlour.core.Ending;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.Status;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import dev.parlour.core.view.Board;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FourInARowTest {
    private final GameKit kit = GameKit.find("four-in-a-row");

    @Test
    void aFullColumnIsRefused() {
        Rack rack = mock(Rack.class);
        when(rack.columns()).thenReturn(7);
        when(rack.isFull(2)).thenReturn(true);

        assertEquals(Reply.refused("Column 3 is full. Choose another."), new Drop().run(rack, Input.of("drop 3")));
        verify(rack, never()).drop(anyInt());
    }

    @ParameterizedTest
    @CsvSource({"1 1 2 2 4 4 3, 0", "1 2 1 2 1 2 3 2, 1", "1 2 2 3 3 4 3 4 4 7 4, 0", "7 6 6 5 5 4 5 4 4 1 4, 0"})
    void fourInAnyDirectionWin(String columns, int winner) {
        Rack rack = after("6x7", columns);

        assertEquals(Status.WON, rack.status());
        assertEquals(List.of(winner), rack.ending().winners());
    }

    @ParameterizedTest
    @CsvSource({"1 1 2 2 4, ...*...", "1 1 2 2 7 7 4 4 3, ****..."})
    void theLastDiscOrTheWinningFourAreSelected(String columns, String bottomRow) {
        Board board = (Board) after("6x7", columns).view().panels().get(0);

        for (int column = 0; column < 7; column++) {
            assertEquals(bottomRow.charAt(column) == '*', board.cell(5, column).isSelected());
        }
    }

    @Test
    void aFullRackIsADraw() {
        assertEquals(
                Ending.draw("The rack is full. It is a draw."),
                after("4x4", "1 2 3 4 1 2 3 4 2 1 4 3 2 1 4 3").ending());
    }

    @Test
    void theComputerTakesAWinAndBlocksALoss() {
        assertEquals("drop 1", kit.chooseMove("computer:medium", after("6x7", "1 2 1 2 1 2"), 1));
        assertEquals("drop 1", kit.chooseMove("computer:medium", after("6x7", "1 2 1 2 1"), 1));
    }

    @Test
    void theGameKeepsParloursContract() {
        kit.checkConformance();
    }

    private Rack after(String size, String columns) {
        Play play = kit.play("classic", 1, Map.of("size", size));
        for (String column : columns.split(" ", -1)) {
            assertEquals(Reply.changed(), play.send("drop " + column));
        }
        return play.state(Rack.class);
    }
}
