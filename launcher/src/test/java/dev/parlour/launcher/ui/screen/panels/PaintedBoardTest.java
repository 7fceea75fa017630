package dev.parlour.launcher.ui.screen.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.View;
import java.util.List;
import java.util.OptionalInt;
import org.jline.utils.AttributedStyle;
import org.junit.jupiter.api.Test;

class PaintedBoardTest {
    private static final int BROWN = 0x8B5A2B;
    private static final Cell WHITE =
            Cell.of("w", "white").withColor(0xF4EEDC, Cell.Shape.DISC).withCaption("");
    private static final Cell RED =
            Cell.of("r", "red").withColor(0xB22222, Cell.Shape.DISC).withCaption("");

    private static String paint(Cell cell, Palette palette, int width, int height) {
        Canvas canvas = new Canvas(width, height, Theme.of(palette, true));
        CellPainter.paint(canvas, cell, OptionalInt.of(BROWN), Highlight.NONE);
        return PanelDriver.text(canvas);
    }

    @Test
    void aSmallDiscIsADotOnlyWhereItStandsOutFromItsSquare() {
        assertThat(paint(WHITE, Palette.TRUE_COLOR, 4, 1)).isEqualTo(" ●  \n");
        assertThat(paint(RED, Palette.TRUE_COLOR, 4, 1)).isEqualTo(" r  \n");
    }

    @Test
    void sixteenColoursKeepTheGlyph() {
        assertThat(paint(WHITE, Palette.SIXTEEN, 6, 2)).isEqualTo("  w   \n ▄▄▄▄ \n");
        assertThat(paint(WHITE, Palette.TRUE_COLOR, 6, 2)).doesNotContain("w");
    }

    @Test
    void squaresAlternateAndAnAbsentOneIsUnpainted() {
        Board board = Board.of(1, 3, (row, column) -> column == 2 ? Cell.absent() : Cell.of(" ", "empty"))
                .chequered(0xF0D9B5, BROWN);
        Canvas canvas = new Canvas(9, 1, PanelDriver.FINE);
        new BoardPanel(board, new BoardPanel.Camera(), new Selection(), true).draw(canvas);

        assertThat(List.of(0, 3, 6))
                .map(x -> canvas.lines().get(0).styleAt(x))
                .containsExactly(
                        AttributedStyle.DEFAULT.backgroundRgb(0xF0D9B5),
                        AttributedStyle.DEFAULT.backgroundRgb(BROWN),
                        AttributedStyle.DEFAULT);
    }

    @Test
    void withoutColoursPiecesThatMoveHaveRoomForBrackets() {
        View view = View.of(Board.of(4, 3, (row, column) -> WHITE.withMoveTo(0, 0, "move")));

        assertThat(new PanelDriver(view, 30, 6, PanelDriver.BARE, false).picture())
                .contains("w   w   w");
    }
}
