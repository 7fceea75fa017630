package dev.parlour.launcher.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Choice;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.View;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowBudgetTest {
    private static final View MAP = View.of(PlaceMap.of("Map", List.of(), List.of()));

    private static int rows(int height, boolean takesKeys, int openingLines) {
        return rows(height, takesKeys, openingLines, true);
    }

    private static int rows(int height, boolean takesKeys, int lines, boolean isOpening) {
        List<Choice> oneRow = List.of(Choice.of("Look", "look"));
        Turn newest = Turn.refused("A rule.\n".repeat(lines));
        return RowBudget.ofPanels(new Screen.Size(80, height), oneRow, MAP, takesKeys, newest, isOpening);
    }

    @Test
    void mapKeepsItsNeighboursInSightUntilTheProseWouldSuffer() {
        assertThat(List.of(rows(40, false, 1), rows(21, false, 1), rows(18, false, 1)))
                .containsExactly(17, 9, 7);
    }

    @Test
    void openingTakesTheRowsThatCanBeSpared() {
        assertThat(List.of(rows(24, true, 1), rows(24, true, 7), rows(24, true, 30)))
                .containsExactly(16, 12, 9);
    }

    @Test
    void mapMakesRoomForALongReplyButABoardDoesNot() {
        assertThat(List.of(rows(24, false, 9, false), rows(24, false, 10, false), rows(24, false, 30, false)))
                .containsExactly(9, 8, 7);
        assertThat(rows(24, true, 30, false)).isEqualTo(16);
    }

    @Test
    void mapWaitsUntilAfterAVeryLongOpening() {
        assertThat(List.of(rows(24, false, 12), rows(24, false, 13))).containsExactly(7, 0);
    }
}
