package games.mygame;

import dev.parlour.core.Choice;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.View;
import java.util.List;
import java.util.stream.Stream;

/** One play: the rules, and what the player sees. The host adds undo, saves, help and the screens. */
final class Town implements State {
    private final char[][] squares;
    private final int par;
    private int row;
    private int column;
    private int steps;

    Town(List<String> rows, int par) {
        this.squares = rows.stream().map(String::toCharArray).toArray(char[][]::new);
        this.par = par;
    }

    boolean isOpen(Way way) {
        int r = row + way.down;
        int c = column + way.right;
        return r >= 0 && r < squares.length && c >= 0 && c < squares[r].length && squares[r][c] != '#';
    }

    void walk(Way way) {
        row += way.down;
        column += way.right;
        squares[row][column] = squares[row][column] == '*' ? '.' : '*';
        steps++;
    }

    String verdict() {
        return steps <= par ? "The town glows, and you are home for supper!" : "The town glows. Now try for par.";
    }

    @Override
    public List<String> intro() {
        return List.of(
                "You are the @. Each lamp that you step to flips: dark (.) to lit (*), or back. Light them all.");
    }

    @Override
    public Status status() {
        return count('.') == 0 ? Status.WON : Status.PLAYING;
    }

    @Override
    public List<Choice> choices() {
        return Stream.of(Way.values())
                .map(way -> isOpen(way) ? way.choice() : way.choice().unavailable())
                .toList();
    }

    @Override
    public View view() {
        long lamps = count('*') + count('.');
        return View.of(
                Board.of(squares.length, squares[0].length, this::cell).withFocus(row, column),
                Facts.of(
                        Fact.of("Lit", count('*') + " of " + lamps).withMeter(count('*'), lamps),
                        Fact.of("Your lamp", squares[row][column] == '*' ? "lit" : "dark"),
                        Fact.of("Steps", steps + ", par " + par).withTone(steps > par ? Tone.WARNING : Tone.PLAIN)));
    }

    private Cell cell(int r, int c) {
        if (r == row && c == column) {
            return Cell.of("@", "you").withTone(Tone.ACCENT);
        }
        Cell cell = switch (squares[r][c]) {
            case '*' -> Cell.of("*", "lit lamp").withTone(Tone.GOOD);
            case '.' -> Cell.of(".", "dark lamp").withTone(Tone.DIM);
            default -> Cell.of("#", "house");
        };
        for (Way way : Way.values()) {
            if (isOpen(way) && r == row + way.down && c == column + way.right) {
                return cell.withClick(way.choice().command());
            }
        }
        return cell;
    }

    private long count(char square) {
        return Stream.of(squares)
                .flatMapToInt(line -> new String(line).chars())
                .filter(drawn -> drawn == square)
                .count();
    }
}
