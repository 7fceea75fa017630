package games.fourinarow;

import static java.util.function.Predicate.not;

import dev.parlour.core.Choice;
import dev.parlour.core.Ending;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Cell.Shape;
import dev.parlour.core.view.View;
import java.util.List;
import java.util.stream.Stream;

/**
 * One game in progress. Because it is {@link TurnBased}, the host adds the seats, the turns and the computer players.
 */
public final class Rack implements TurnBased {
    private static final List<String> PLAYERS = List.of("Red", "Yellow");
    private static final List<String> NUMBERS = List.of("1", "2", "3", "4", "5", "6", "7", "8", "9");
    private static final List<String> DROPS =
            NUMBERS.stream().map("drop "::concat).toList();
    private static final Cell HOLE =
            Cell.of(".", "empty").withColor(0x0E1C40, Shape.DISC).withCaption("");
    private static final List<Cell> DISCS = List.of(
            Cell.of("R", "red disc").withColor(0xE5383B, Shape.DISC).withCaption("•"),
            Cell.of("Y", "yellow disc").withColor(0xFFD23F, Shape.DISC).withCaption(""));

    /** Eleven rows of eleven, so that empty slots surround any rack. A slot holds 0, or its player plus 1. */
    private final byte[] slots = new byte[11 * 11];

    private final int rows;
    private final int columns;
    private List<String> moves;
    private int last;
    private boolean won;

    Rack(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        moves = List.copyOf(DROPS.subList(0, columns));
    }

    private static int slot(int row, int column) {
        return 11 * (row + 1) + column + 1;
    }

    public int columns() {
        return columns;
    }

    public boolean isFull(int column) {
        return slots[slot(0, column)] != 0;
    }

    /** Drops a disc for the player to move into a column, counted from 0, that is not full. */
    public void drop(int column) {
        byte disc = (byte) (toMove() + 1);
        last = slot(rows - 1, column);
        while (slots[last] != 0) {
            last -= 11;
        }
        slots[last] = disc;
        won = isInFour(last);
        if (isFull(column)) {
            moves = moves.stream().filter(not(DROPS.get(column)::equals)).toList();
        }
    }

    private boolean isInFour(int slot) {
        return line(slot, 1) >= 4 || line(slot, 10) >= 4 || line(slot, 11) >= 4 || line(slot, 12) >= 4;
    }

    /** Counts the discs of one colour in the line through a disc, whose slots lie this step apart. */
    private int line(int slot, int step) {
        return 1 + run(slot, step) + run(slot, -step);
    }

    private int run(int slot, int step) {
        return slots[slot + step] == slots[slot] ? 1 + run(slot + step, step) : 0;
    }

    @Override
    public List<String> players() {
        return PLAYERS;
    }

    @Override
    public int toMove() {
        return slots[last] % 2;
    }

    @Override
    public List<String> moves() {
        return moves;
    }

    @Override
    public Rack copy() {
        Rack copy = new Rack(rows, columns);
        System.arraycopy(slots, 0, copy.slots, 0, slots.length);
        copy.moves = moves;
        copy.last = last;
        copy.won = won;
        return copy;
    }

    @Override
    public Status status() {
        return won || moves.isEmpty() ? Status.WON : Status.PLAYING;
    }

    @Override
    public Ending ending() {
        Ending win = Ending.of(PLAYERS.get(1 - toMove()) + " has four in a row.");
        return won ? win.withWinners(1 - toMove()) : Ending.draw("The rack is full. It is a draw.");
    }

    /** A full column stays in the menu, so that each choice keeps its column's number. */
    @Override
    public List<Choice> choices() {
        Stream<Choice> all = DROPS.stream().limit(columns).map(move -> Choice.of(move, move));
        return all.map(one -> moves.contains(one.command()) ? one : one.unavailable())
                .toList();
    }

    @Override
    public View view() {
        Board board = Board.of(rows, columns, this::cell).withColumnLabels(NUMBERS.subList(0, columns));
        return View.of(board.seamless(0x1F5FD6).droppingFromTop().withoutLegend());
    }

    private Cell cell(int row, int column) {
        int slot = slot(row, column);
        Cell cell = HOLE;
        if (slots[slot] != 0) {
            cell = DISCS.get(slots[slot] - 1).withId("disc " + slot).over(HOLE);
            cell = (won ? isInFour(slot) : slot == last) ? cell.selected() : cell;
        }
        return isFull(column) ? cell : cell.withClick(DROPS.get(column));
    }
}
