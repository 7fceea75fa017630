package dev.parlour.city;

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
import java.util.function.Function;

/** Draws a play. It never looks at the cheese positions, so it cannot give a trap away. */
final class CityView {
    private static final Cell STREET = Cell.of(".", "street").withTone(Tone.DIM);
    private static final Cell CRUMBS = pictured(",", "crumbs", Tone.DIM, "crumbs");
    private static final Cell BOX = pictured("b", "box", Tone.WARNING, "box");
    private static final Cell SUZIE = pictured("s", "Suzie", Tone.ACCENT, "suzie");
    private static final Cell FEASTING = pictured("S", "Suzie with cheese", Tone.GOOD, "cheese");
    private static final Cell CAUGHT = pictured("X", "Suzie in a trap", Tone.BAD, "trap");

    private final Outing outing;
    private final BigCity city;

    CityView(Outing outing) {
        this.outing = outing;
        this.city = outing.city();
    }

    static Cell pictured(String glyph, String label, Tone tone, String picture) {
        return Cell.of(glyph, label).withTone(tone).withPicture("dev/parlour/city/pictures/" + picture + ".svg");
    }

    View view() {
        Board board = board(square -> walkable(square, cell(square)));
        View view = city.isRoamingCity() ? View.of(board, facts()) : View.of(board, facts(), Text.of(city.results()));
        return view.withText(() -> outing.days() > 1 ? city + facts().text() : city.toString());
    }

    Board board(Function<Square, Cell> cells) {
        return Board.of(outing.rows(), outing.columns(), (row, column) -> cells.apply(new Square(row, column)))
                .withFocus(outing.suzieRow(), outing.suzieColumn())
                .numbered();
    }

    Facts facts() {
        int cheese = outing.cheeseCollected();
        List<Fact> facts = new ArrayList<>(List.of(
                Fact.of("Moves", outing.moves()),
                Fact.of("Cheese", cheese + " of " + outing.cheeseTotal())
                        .withMeter(cheese, outing.cheeseTotal())
                        .withTone(Tone.GOOD),
                Fact.of("Undo steps", outing.undoSteps())));
        if (outing.days() > 1) {
            facts.add(0, Fact.of("Day", (outing.day() + 1) + " of " + outing.days()));
        }
        return Facts.of("", facts);
    }

    /** Lets a click on a cell walk to its square. */
    Cell walkable(Square square, Cell cell) {
        return city.isRoamingCity() && !square.equals(city.suzie(0)) ? cell.withClick("go " + square.typed()) : cell;
    }

    Cell cell(Square square) {
        return switch (city.cell(0, square)) {
            case BigCity.BOXES -> BOX;
            case BigCity.SUZIE -> suzie(square);
            default -> outing.level().hasBox(square) ? CRUMBS : STREET;
        };
    }

    private Cell suzie(Square square) {
        if (outing.status() == Status.LOST) {
            return CAUGHT;
        }
        return city.rememberedMoves() > 0 && city.cell(1, square) == BigCity.BOXES ? FEASTING : SUZIE;
    }
}
