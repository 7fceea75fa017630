package dev.parlour.launcher.ui.plain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.View;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlainViewTest {
    private final Board board =
            Board.of(2, 2, (row, column) -> row == column ? Cell.of("●", "man").withAscii("m") : Cell.of(".", "empty"));

    @Test
    void anAsciiTerminalGetsTheAsciiGlyphs() {
        assertThat(PlainView.text(View.of(board), false)).isEqualTo("m .\n. m\n");
        assertThat(PlainView.text(View.of(board), true)).isEqualTo("● .\n. ●\n");
    }

    @Test
    void labelsLineUpWithTheirRowsAndColumns() {
        View view = View.of(board.withRowLabels(List.of("10", "9")).withColumnLabels(List.of("a", "b")));

        assertThat(PlainView.text(view, false)).isEqualTo("   a b\n10 m .\n 9 . m\n");
    }

    @Test
    void aTextOfTheGamesOwnIsKept() {
        assertThat(PlainView.text(View.of(board).withText(() -> "Two men.\n"), false))
                .isEqualTo("Two men.\n");
    }
}
