package games.draughts;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Cell.Shape;
import dev.parlour.core.view.View;
import java.util.List;

/** What the players see. Each piece lists its legal moves, and the host handles selecting and dragging. */
record BoardView(Position position) {
    private static final Cell LIGHT = Cell.of(" ", "light square");
    private static final Cell DARK = Cell.of(".", "empty square").withCaption("");
    private static final List<Cell> MEN = List.of(
            Cell.of("r", "red man").withColor(0xD7263D, Shape.DISC).withCaption(""),
            Cell.of("w", "white man").withColor(0xF7F1E1, Shape.DISC).withCaption(""));
    private static final List<Cell> KINGS = List.of(
            Cell.of("♛", "red king").withColor(0xD7263D, Shape.DISC).withAscii("R"),
            Cell.of("♕", "white king").withColor(0xF7F1E1, Shape.DISC).withAscii("W"));

    View view() {
        return View.of(Board.of(8, 8, (row, column) -> cell(8 * row + column))
                .chequered(0xE8D3A8, 0x2F4A3C)
                .withRowLabels(List.of("8", "7", "6", "5", "4", "3", "2", "1"))
                .withColumnLabels(List.of("a", "b", "c", "d", "e", "f", "g", "h"))
                .withoutLegend());
    }

    private Cell cell(int square) {
        Piece piece = position.at(square);
        if (piece.equals(Piece.NONE)) {
            return Step.isDark(square) ? DARK : LIGHT;
        }
        Cell cell = (piece.isKing() ? KINGS : MEN).get(piece.player()).withId("piece " + piece.id());
        for (Step step : position.steps()) {
            if (step.from() == square) {
                cell = cell.withMoveTo(step.to() / 8, step.to() % 8, step.command());
            }
        }
        return cell;
    }
}
