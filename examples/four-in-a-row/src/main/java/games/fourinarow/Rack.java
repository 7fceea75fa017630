package games.fourinarow;

import dev.parlour.core.Choice;
import dev.parlour.core.Ending;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.View;
import java.util.List;
import java.util.stream.IntStream;

/** One play. Because it is {@link TurnBased}, the host adds the seats, the turns and the computer players. */
public final class Rack implements TurnBased {
    private static final List<String> PLAYERS = List.of("Red", "Yellow");
    private static final List<String> DROPS =
            IntStream.rangeClosed(1, 9).mapToObj(number -> "drop " + number).toList();

    private final int rows;
    private final int columns;
    /** Row by row from the top: 0 for an empty slot, else the player plus 1. */
    private final byte[] slots;
    /** Immutable, so that copies can share it. A search asks for it at every step. */
    private List<String> moves;

    private int toMove;
    private boolean won;

    Rack(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        slots = new byte[rows * columns];
        moves = List.copyOf(DROPS.subList(0, columns));
    }

    private Rack(Rack other) {
        rows = other.rows;
        columns = other.columns;
        slots = other.slots.clone();
        moves = other.moves;
        toMove = other.toMove;
        won = other.won;
    }

    public int columns() {
        return columns;
    }

    public boolean isFull(int column) {
        return slots[column] != 0;
    }

    /** Drops a disc for the player to move into a column, counted from 0, that is not full. */
    public void drop(int column) {
        int row = rows - 1;
        while (slots[row * columns + column] != 0) {
            row--;
        }
        slots[row * columns + column] = (byte) (toMove + 1);
        if (row == 0) {
            moves = moves.stream()
                    .filter(move -> !move.equals(DROPS.get(column)))
                    .toList();
        }
        won = isFour(row, column, 0, 1)
                || isFour(row, column, 1, 0)
                || isFour(row, column, 1, 1)
                || isFour(row, column, 1, -1);
        toMove = 1 - toMove;
    }

    private boolean isFour(int row, int column, int down, int right) {
        return 1 + runLength(row, column, down, right) + runLength(row, column, -down, -right) >= 4;
    }

    /** Counts the mover's discs that follow a slot in one direction. */
    private int runLength(int row, int column, int down, int right) {
        int length = 0;
        for (int r = row + down, c = column + right; at(r, c) == toMove + 1; r += down, c += right) {
            length++;
        }
        return length;
    }

    private int at(int row, int column) {
        return row >= 0 && row < rows && column >= 0 && column < columns ? slots[row * columns + column] : 0;
    }

    @Override
    public List<String> players() {
        return PLAYERS;
    }

    @Override
    public int toMove() {
        return toMove;
    }

    @Override
    public List<String> moves() {
        return moves;
    }

    @Override
    public Rack copy() {
        return new Rack(this);
    }

    @Override
    public Status status() {
        return won || moves.isEmpty() ? Status.WON : Status.PLAYING;
    }

    @Override
    public Ending ending() {
        int last = 1 - toMove;
        return won
                ? Ending.of(PLAYERS.get(last) + " has four in a row.").withWinners(last)
                : Ending.draw("The rack is full. It is a draw.");
    }

    /** A full column stays in the menu, so that each choice keeps its column's number. */
    @Override
    public List<Choice> choices() {
        return DROPS.subList(0, columns).stream()
                .map(move -> moves.contains(move)
                        ? Choice.of(move, move)
                        : Choice.of(move, move).unavailable())
                .toList();
    }

    @Override
    public View view() {
        return View.of(Board.of(rows, columns, this::cell));
    }

    private Cell cell(int row, int column) {
        Cell cell = switch (at(row, column)) {
            case 1 -> Cell.of("R", "red disc").withTone(Tone.BAD);
            case 2 -> Cell.of("Y", "yellow disc").withTone(Tone.WARNING);
            default -> Cell.of(".", "empty").withTone(Tone.DIM);
        };
        return isFull(column) ? cell : cell.withClick(DROPS.get(column));
    }
}
