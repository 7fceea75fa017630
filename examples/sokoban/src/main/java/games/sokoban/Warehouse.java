package games.sokoban;

import dev.parlour.core.Choice;
import dev.parlour.core.Ending;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Score;
import dev.parlour.core.Status;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One level in progress: the rules, and what the player sees. The host adds undo, restart and the next level. */
final class Warehouse implements HasEnding {
    private final Layout layout;
    /** A box keeps its place in this list, which is its id in the view. */
    private final List<Square> boxes;

    private Square player;
    private int moves;
    private int pushes;

    Warehouse(Layout layout) {
        this.layout = layout;
        boxes = new ArrayList<>(layout.boxes());
        player = layout.player();
    }

    Layout layout() {
        return layout;
    }

    boolean canGo(Way way) {
        Square next = player.next(way);
        Square needed = boxes.contains(next) ? next.next(way) : next;
        return layout.floor().contains(needed) && !boxes.contains(needed);
    }

    void go(Way way) {
        player = player.next(way);
        moves++;
        if (boxes.contains(player)) {
            boxes.set(boxes.indexOf(player), player.next(way));
            pushes++;
        }
    }

    @Override
    public Status status() {
        return layout.goals().containsAll(boxes) ? Status.WON : Status.PLAYING;
    }

    @Override
    public Ending ending() {
        return Ending.of("Solved!")
                .withScore(Score.lowerIsBetter("Moves", moves))
                .withScore(Score.lowerIsBetter("Pushes", pushes));
    }

    @Override
    public List<String> intro() {
        return List.of(
                "Push every box onto a goal. You can't pull.",
                "In text, you are @, a box is $, a goal is . and a box on a goal is *.");
    }

    @Override
    public List<Choice> choices() {
        return Stream.of(Way.values())
                .map(way -> canGo(way) ? way.choice() : way.choice().unavailable())
                .toList();
    }

    @Override
    public View view() {
        return View.of(
                Board.of(layout.rows(), layout.columns(), (row, column) -> cell(new Square(row, column)))
                        .seamless(Tiles.FLOOR_COLOR)
                        .withoutLegend()
                        .withFocus(player.row(), player.column()),
                Facts.of(Fact.of("Moves", moves), Fact.of("Pushes", pushes)));
    }

    private Cell cell(Square square) {
        boolean isGoal = layout.goals().contains(square);
        Cell ground = isGoal ? Tiles.GOAL : Tiles.FLOOR;
        if (square.equals(player)) {
            return (isGoal ? Tiles.PLAYER_ON_GOAL : Tiles.PLAYER)
                    .withId("player")
                    .over(ground);
        }
        if (boxes.contains(square)) {
            return (isGoal ? Tiles.BOX_ON_GOAL : Tiles.BOX)
                    .withId("box " + boxes.indexOf(square))
                    .over(ground);
        }
        if (layout.walls().contains(square)) {
            return layout.walls().contains(square.next(Way.DOWN)) ? Tiles.WALL : Tiles.WALL_FRONT;
        }
        return isGoal || layout.floor().contains(square) ? ground : Cell.absent();
    }
}
