package dev.parlour.city;

import static dev.parlour.city.CityView.pictured;

import dev.parlour.core.Status;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;

/** Draws a play under the sniff rules. What a closed box holds is shown only after the end. */
final class SniffView {
    private static final String RULE = "A number counts the traps within two steps of it. A diagonal is two.";
    private static final Cell LIT_STREET = pictured("+", "in reach", Tone.ACCENT, "street-lit");
    private static final Cell LIT_BOX = pictured("B", "box in reach", Tone.ACCENT, "box-lit");
    private static final Cell FLAG = pictured("!", "flag", Tone.BAD, "flag");
    private static final Cell TRAP = pictured("T", "trap", Tone.BAD, "trap-set");
    private static final Cell CHEESE = pictured("c", "cheese", Tone.GOOD, "wedge");

    private final Outing outing;
    private final Nose nose;
    private final CityView classic;
    private final boolean isOver;

    SniffView(Outing outing, Nose nose) {
        this.outing = outing;
        this.nose = nose;
        this.classic = new CityView(outing);
        this.isOver = outing.status() != Status.PLAYING;
    }

    View view() {
        Board board = classic.board(this::clickable);
        List<Fact> facts = new ArrayList<>(classic.facts().facts());
        facts.add(Fact.of("Traps", nose.trapCount() + ", " + nose.flags().size() + " flagged"));
        facts.add(Fact.of("Suzie at", outing.city().suzie(0).toString()));
        Facts panel = Facts.of("", facts);
        Text text = Text.of(
                isOver
                        ? outing.city().results() + "For the same city, a friend plays this world with seed "
                                + outing.seed() + "."
                        : RULE);
        return View.of(board, text, panel).withText(() -> numbered(board) + panel.text() + text.text());
    }

    /** Commands name squares by row and column, so the plain form shows both. */
    private static String numbered(Board board) {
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

    private Cell clickable(Square square) {
        Cell cell = cell(square);
        if (isOver) {
            return cell;
        }
        Cell walkable = nose.isFlagged(square) ? cell : classic.walkable(square, cell);
        if (nose.hasNumber(square)) {
            return walkable.withSecondClick("clue " + square.typed());
        }
        return nose.isClosed(square) ? walkable.withSecondClick("flag " + square.typed()) : walkable;
    }

    private Cell cell(Square square) {
        if (nose.hasNumber(square)) {
            return number(square);
        }
        if (square.equals(outing.city().suzie(0))) {
            return classic.cell(square);
        }
        if (nose.isClosed(square) && isOver) {
            return nose.isTrap(square) ? TRAP : CHEESE;
        }
        if (nose.isFlagged(square)) {
            return FLAG;
        }
        return !nose.isLit(square) ? classic.cell(square) : nose.isClosed(square) ? LIT_BOX : LIT_STREET;
    }

    private Cell number(Square square) {
        String number = Integer.toString(nose.number(square));
        if (square.equals(outing.city().suzie(0))) {
            Cell suzie = classic.cell(square);
            return Cell.of("s" + number, "Suzie on a " + number)
                    .withTone(suzie.tone())
                    .withPicture(suzie.picture().orElseThrow())
                    .withBadge(number);
        }
        if (nose.lit.contains(square)) {
            return Cell.of(number + "?", "clue in question").withTone(Tone.ACCENT);
        }
        return nose.isSpent(square)
                ? Cell.of(number, "spent clue").withTone(Tone.DIM)
                : Cell.of(number, "traps near").withTone(Tone.GOOD);
    }
}
