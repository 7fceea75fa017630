package dev.parlour.pieces;

import dev.parlour.core.Choice;
import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.Input;
import dev.parlour.core.Reply;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.Usage;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Card;
import dev.parlour.core.view.Cards;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Pile;
import dev.parlour.core.view.View;
import dev.parlour.launcher.ui.web.GameJar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A stranger's game with one piece and one card, which move together among three places. */
public final class PiecesGame implements Game<PiecesGame.Table> {

    /** Writes this game's jar into a folder. */
    public static void jar(Path folder) throws IOException {
        String star =
                "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><circle cx='4' cy='4' r='3'/></svg>";
        GameJar.write(folder.resolve("pieces.jar"), PiecesGame.class, Small.class, Put.class, Map.of("star.svg", star));
    }

    @Override
    public GameInfo info() {
        return GameInfo.of("pieces", "Pieces", "Things that move.");
    }

    @Override
    public Table start(String worldText, long seed) {
        return new Table();
    }

    /** The only world. */
    public static final class Small implements World {
        @Override
        public WorldInfo info() {
            return WorldInfo.of("pieces", "small", "Three places", "A row.");
        }

        @Override
        public String text(long seed) {
            return "row\n";
        }
    }

    /** Puts the piece and the card in a column. */
    public static final class Put implements Command<Table> {
        @Override
        public Class<Table> stateType() {
            return Table.class;
        }

        @Override
        public Usage usage() {
            return Usage.of("put", "Moves both.").withArguments("COLUMN").withKey("up", "put 2");
        }

        @Override
        public Reply run(Table table, Input input) {
            table.place = Integer.parseInt(input.rest());
            table.lines.add(input.rest());
            return Reply.changed();
        }
    }

    /** Only the next place to the right is a legal move. */
    public static final class Table implements State {
        private final List<String> lines = new ArrayList<>();
        private int place;

        @Override
        public Status status() {
            return Status.PLAYING;
        }

        @Override
        public List<Choice> choices() {
            return List.of();
        }

        @Override
        public View view() {
            int next = (place + 1) % 3;
            Cell ground = Cell.of(".", "square").withCaption("");
            Cell piece = Cell.of("K", "king")
                    .withColor(0x202020, Cell.Shape.DISC)
                    .withId("king")
                    .withMoveTo(0, next, "put " + next)
                    .over(ground);
            Card card =
                    Card.of("S", "star").withPicture("star.svg").withId("star").withMoveTo(0, next, "put " + next);
            List<Pile> piles = new ArrayList<>();
            for (int column = 0; column < 3; column++) {
                piles.add(Pile.of("Pile " + column, 0, column, column == place ? List.of(card) : List.of()));
            }
            return View.of(
                    Board.of(2, 3, (row, column) -> row == 0 && column == place ? piece : ground)
                            .chequered(0xEEDDBB, 0xAA7755),
                    Facts.of(Fact.of("Sent", "[" + String.join(" ", lines) + "]")),
                    Cards.of(piles));
        }
    }
}
