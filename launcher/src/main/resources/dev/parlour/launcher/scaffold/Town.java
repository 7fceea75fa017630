package games.mygame;

import dev.parlour.core.*;
import dev.parlour.core.view.*;
import java.util.*;

/** The state of one game, with its rules and view. Parlour adds undo, saves, best scores, help and the screens. */
final class Town implements HasEnding {
    private static final Cell YOU = Cell.of("@", "you").withColor(0xD1495B, Cell.Shape.DISC);
    private static final Map<Character, Cell> LOOKS = Map.of(
            '*', Cell.of("*", "lit lamp").withColor(0xFFD166, Cell.Shape.TILE),
            '.', Cell.of(".", "dark lamp").withColor(0x46527A, Cell.Shape.TILE),
            '#', Cell.of("#", "house").withColor(0x141A2E));
    private final StringBuilder squares; // row after row, each ended by a # that is not shown
    private final int width;
    private int at;
    private int steps;

    Town(String squares, int width) {
        this.squares = new StringBuilder(squares);
        this.width = width;
    }

    /** Returns the square that each unblocked direction leads to. */
    private Map<String, Integer> ways() {
        var ways = new TreeMap<>(Map.of("up", at - width, "down", at + width, "left", at - 1, "right", at + 1));
        ways.values().removeIf(to -> to < 0 || to >= squares.length() || squares.charAt(to) == '#');
        return ways;
    }

    boolean walk(String way) {
        Integer to = ways().get(way.toLowerCase(Locale.ROOT));
        if (to != null) {
            at = to;
            squares.setCharAt(at, squares.charAt(at) == '*' ? '.' : '*');
            steps++;
        }
        return to != null;
    }

    @Override
    public Status status() {
        return squares.indexOf(".") < 0 ? Status.WON : Status.PLAYING;
    }

    @Override
    public Ending ending() {
        return Ending.of("The town glows!").withScore(Score.lowerIsBetter("Steps", steps));
    }

    @Override
    public List<Choice> choices() {
        return ways().keySet().stream().map(w -> Choice.of(w, "go " + w)).toList();
    }

    @Override
    public View view() {
        Board board = Board.of(squares.length() / width, width - 1, (row, column) -> cell(row * width + column));
        var facts = Facts.of(Fact.of("Your lamp", squares.charAt(at) == '*' ? "lit" : "dark"), Fact.of("Steps", steps));
        return View.of(board.seamless(0x141A2E).withFocus(at / width, at % width), facts);
    }

    private Cell cell(int square) {
        Cell ground = LOOKS.get(squares.charAt(square)).withCaption("");
        for (var way : ways().entrySet()) {
            ground = way.getValue() == square ? ground.withClick("go " + way.getKey()) : ground;
        }
        return square == at ? YOU.withId("you").over(ground) : ground;
    }
}
