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
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.View;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One play of a level: the rules, and what the player sees. The host adds undo, restart and the next level. */
final class Warehouse implements HasEnding {
    private final Layout layout;
    private final Set<Square> boxes;
    private Square player;
    private int moves;
    private int pushes;

    Warehouse(Layout layout) {
        this.layout = layout;
        boxes = new HashSet<>(layout.boxes());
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
        if (boxes.remove(player)) {
            boxes.add(player.next(way));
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
        return List.of("You are the @. Push every box ($) onto a goal (.), where it shows as *. You can't pull.");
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
                        .withFocus(player.row(), player.column()),
                Facts.of(Fact.of("Moves", moves), Fact.of("Pushes", pushes)));
    }

    private Cell cell(Square square) {
        boolean isGoal = layout.goals().contains(square);
        if (square.equals(player)) {
            return (isGoal ? Cell.of("+", "you on a goal") : Cell.of("@", "you")).withTone(Tone.ACCENT);
        }
        if (boxes.contains(square)) {
            return isGoal
                    ? Cell.of("*", "box on a goal").withTone(Tone.GOOD)
                    : Cell.of("$", "box").withTone(Tone.WARNING);
        }
        if (layout.walls().contains(square)) {
            return Cell.of("#", "wall").withTone(Tone.DIM);
        }
        return isGoal ? Cell.of(".", "goal") : Cell.of(" ", "floor");
    }
}
