package dev.parlour.city.internal;

import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.Puzzle;
import dev.parlour.city.internal.sniff.SniffState;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;

/** Builds the view under the sniff rules. It reveals the closed boxes only when the game is over. */
public final class SniffView extends CityView {
    private static final String RULE = "A number counts the traps within two steps of it. A diagonal is two.";
    private static final Cell HIGHLIGHTED_STREET =
            cellWithPicture("+", "counted street", Tone.ACCENT, "street-lit").over(STREET);
    private static final Cell HIGHLIGHTED_BOX =
            cellWithPicture("B", "counted box", Tone.ACCENT, "box-lit").over(STREET);
    private static final Cell FLAG =
            cellWithPicture("!", "flag", Tone.BAD, "flag").over(STREET);
    private static final Cell TRAP =
            cellWithPicture("T", "trap", Tone.BAD, "trap-set").over(STREET);
    private static final Cell CHEESE =
            cellWithPicture("c", "cheese", Tone.GOOD, "wedge").over(STREET);

    private final SniffState sniff;

    public SniffView(PlayState play, SniffState sniff) {
        super(play);
        this.sniff = sniff;
    }

    @Override
    public View view() {
        Board board = board(this::cellWithClicks);
        if (isOver && play.days() > 1) {
            Facts days = new Results(play).days();
            return View.of(board, days).withText(() -> textWithCoordinates(board) + days.text());
        }
        List<Fact> facts = new ArrayList<>(facts().facts());
        facts.add(Fact.of("Traps", sniff.trapCount() + ", " + sniff.flags().size() + " flagged"));
        facts.add(Fact.of("Suzie at", play.suzie().toString()));
        Facts panel = Facts.of("", facts);
        Text text = Text.of(isOver ? play.results().strip() : advice().orElse(RULE));
        return View.of(board, text, panel).withText(() -> textWithCoordinates(board) + panel.text() + text.text());
    }

    /** Returns the board as text, with the row and column numbers that commands need. */
    private static String textWithCoordinates(Board board) {
        int width = Math.max(
                3, Integer.toString(Math.max(board.rows(), board.columns())).length() + 1);
        StringBuilder text = new StringBuilder();
        for (int row = -1; row < board.rows(); row++) {
            StringBuilder line = new StringBuilder();
            for (int column = -1; column < board.columns(); column++) {
                String label = row < 0
                        ? (column < 0 ? "" : column + ":")
                        : column < 0 ? row + ":" : board.cell(row, column).glyph();
                line.append(label).append(" ".repeat(Math.max(0, width - label.length())));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    private Cell cellWithClicks(Square square) {
        Cell cell = cell(square);
        if (isOver) {
            return cell;
        }
        Cell walkable = sniff.isFlagged(square) ? cell : withGoClick(square, cell);
        if (sniff.hasNumber(square)) {
            return walkable.withSecondClick("clue " + square.asArguments());
        }
        return play.isClosedBox(square) ? walkable.withSecondClick("flag " + square.asArguments()) : walkable;
    }

    @Override
    Cell cell(Square square) {
        if (sniff.hasNumber(square)) {
            return number(square).withReach(Puzzle.CLUE_RADIUS);
        }
        if (square.equals(play.suzie())) {
            return super.cell(square);
        }
        if (play.isClosedBox(square) && isOver) {
            return sniff.isTrap(square) ? TRAP : CHEESE;
        }
        if (sniff.isFlagged(square)) {
            return FLAG;
        }
        return !sniff.isHighlighted(square)
                ? super.cell(square)
                : play.isClosedBox(square) ? HIGHLIGHTED_BOX : HIGHLIGHTED_STREET;
    }

    private Cell number(Square square) {
        String number = Integer.toString(sniff.number(square));
        if (square.equals(play.suzie())) {
            Cell suzie = suzie();
            return asSuzie(Cell.of("s" + number, "Suzie on a " + number)
                    .withTone(suzie.tone())
                    .withPicture(suzie.picture().orElseThrow())
                    .withBadge(number));
        }
        if (sniff.highlightedNumbers().contains(square)) {
            return Cell.of(number + "?", "highlighted clue")
                    .withTone(Tone.ACCENT)
                    .over(STREET)
                    .selected();
        }
        return sniff.isSatisfied(square)
                ? Cell.of(number, "finished clue").withTone(Tone.DIM).over(STREET)
                : Cell.of(number, number.equals("1") ? "trap near" : "traps near")
                        .withColor(0x2E7D4F, Cell.Shape.DISC)
                        .withTone(Tone.GOOD)
                        .over(STREET);
    }
}
