package dev.parlour.city.internal;

import dev.parlour.city.internal.level.Square;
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
import java.util.Optional;
import java.util.function.Function;

/** Builds the view under the classic rules. It never reveals what a closed box holds. */
public class CityView {
    private static final int PAVING = 0xDDD6CA;
    static final Cell STREET = cellWithPicture(".", "street", Tone.DIM, "street");
    private static final Cell CRUMBS =
            cellWithPicture(",", "crumbs", Tone.DIM, "crumbs").over(STREET);
    private static final Cell BOX =
            cellWithPicture("b", "box", Tone.WARNING, "box").over(STREET);
    private static final Cell SUZIE = cellWithPicture("s", "Suzie", Tone.ACCENT, "suzie");
    private static final Cell SUZIE_WITH_CHEESE = cellWithPicture("S", "Suzie with cheese", Tone.GOOD, "cheese");
    private static final Cell SUZIE_IN_TRAP = cellWithPicture("X", "Suzie in a trap", Tone.BAD, "trap");

    final PlayState play;
    final boolean isOver;

    public CityView(PlayState play) {
        this.play = play;
        this.isOver = play.status() != Status.PLAYING;
    }

    static Cell cellWithPicture(String glyph, String label, Tone tone, String picture) {
        return Cell.of(glyph, label).withTone(tone).withPicture("dev/parlour/city/pictures/" + picture + ".svg");
    }

    public View view() {
        Board board = board(square -> withGoClick(square, cell(square)));
        if (isOver && play.days() == 1) {
            return View.of(board, facts(), Text.of(play.results())).withText(() -> play.mapText() + play.results());
        }
        Facts facts = isOver ? new Results(play).days() : facts();
        return View.of(board, facts).withText(() -> play.mapText() + (play.days() > 1 ? facts.text() : ""));
    }

    Board board(Function<Square, Cell> cells) {
        return Board.of(
                        play.level().rows(),
                        play.level().columns(),
                        (row, column) -> cells.apply(new Square(row, column)))
                .withFocus(play.suzie().row(), play.suzie().column())
                .seamless(PAVING)
                .numbered();
    }

    Facts facts() {
        int cheese = play.cheeseCollected();
        List<Fact> facts = new ArrayList<>(List.of(
                moves(),
                Fact.of("Cheese", cheese + " of " + play.cheeseTotal())
                        .withMeter(cheese, play.cheeseTotal())
                        .withTone(Tone.GOOD),
                Fact.of("Undo steps", play.undoSteps())));
        if (play.hasStore()) {
            facts.add(1, Fact.of("Store", play.store() + " cheese").withTone(Tone.GOOD));
        }
        if (play.days() > 1) {
            facts.add(0, Fact.of("Day", (play.day() + 1) + " of " + play.days()));
        }
        return Facts.of("", facts);
    }

    /** Returns today's moves and par, or the total moves if the city has no par. */
    private Fact moves() {
        return play.pars()
                .of(play.day(), play.day())
                .map(par -> Fact.of("Moves", play.movesToday() + ", par " + par.moves()))
                .orElseGet(() -> Fact.of("Moves", play.moves()));
    }

    /** Returns a guided city's advice for the number of cheeses collected so far. */
    Optional<String> advice() {
        long eaten = play.level().boxedCheese().stream()
                .filter(box -> !play.isClosedBox(box))
                .count();
        return play.level().advice().stream().limit(eaten + 1).reduce((earlier, later) -> later);
    }

    /** Lets a click on a cell walk to its square. */
    Cell withGoClick(Square square, Cell cell) {
        return !isOver && !square.equals(play.suzie()) ? cell.withClick("go " + square.asArguments()) : cell;
    }

    Cell cell(Square square) {
        if (square.equals(play.suzie())) {
            return asSuzie(suzie());
        }
        return play.isClosedBox(square) ? BOX : play.level().hasBox(square) ? CRUMBS : STREET;
    }

    /** Returns how Suzie looks now. */
    Cell suzie() {
        return play.status() == Status.LOST ? SUZIE_IN_TRAP : play.hasJustOpenedBox() ? SUZIE_WITH_CHEESE : SUZIE;
    }

    /** Draws Suzie over a street, with a fixed id so that her moves are animated. A loss highlights her square. */
    Cell asSuzie(Cell look) {
        Cell piece = look.withId("Suzie").over(STREET);
        return play.status() == Status.LOST ? piece.selected() : piece;
    }
}
