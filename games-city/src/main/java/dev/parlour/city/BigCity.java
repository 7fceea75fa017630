package dev.parlour.city;

import dev.parlour.city.internal.level.Direction;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.LevelReader;
import dev.parlour.city.internal.level.Square;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A grid of streets and boxes in which Suzie, starting at (0, 0), looks for cheese. A box without cheese holds a trap.
 * The game ends when she has all the cheese or opens a trap. Not safe for use by several threads at once.
 */
public final class BigCity {
    static final char BLANK = '.';
    static final char SUZIE = 's';
    static final char BOXES = 'b';

    /** How many moves Acqueline remembers. */
    static final int MAX_UNDO = 5;

    private final int numBoxes;
    private final int numCheese;
    private final int[][] cheesePositions;
    /** The same positions by index, so that opening a box does not search them. */
    private final BitSet cheeseSquares = new BitSet();
    /** The undo history: a partially filled array with the latest grid first. */
    private final char[][][] history = new char[MAX_UNDO][][];

    private char[][] grid;
    private long trapSeed;
    private int historySize;
    private Square suzie = Square.START;
    private int numberOfMoves;
    private int numCheeseCollected;
    private boolean roamingCity;

    /**
     * Builds a city with cheese at the given positions, and its other boxes, the traps, at random ones.
     *
     * @param rows from 1 to 2,000
     * @param cols from 1 to 2,000
     * @param cheesePositions {@code numCheese} different pairs of row and column, none of them (0, 0); it is copied
     * @throws IllegalArgumentException if no such city can exist
     */
    public BigCity(int rows, int cols, int numBoxes, int numCheese, int[][] cheesePositions) {
        this(
                rows,
                cols,
                numBoxes,
                numCheese,
                cheesePositions,
                ThreadLocalRandom.current().nextLong());
    }

    BigCity(int rows, int cols, int numBoxes, int numCheese, int[][] cheesePositions, long trapSeed) {
        this(rows, cols, numBoxes, BigCityArguments.checkedCopy(rows, cols, numBoxes, numCheese, cheesePositions));
        this.trapSeed = trapSeed;
        fillGrid();
    }

    /**
     * Reads a city from a level file. Of a file with several days it takes the first, under the classic rules.
     *
     * @throws IOException if the file is missing or is not a valid level; the message says what is wrong with it
     */
    public BigCity(String fileName) throws IOException {
        this(LevelReader.readFile(fileName));
    }

    BigCity(Level level) {
        this(level.rows(), level.columns(), level.numBoxes(), level.cheesePositions());
        clearGrid();
        level.boxes().stream().forEach(box -> grid[box / columns()][box % columns()] = BOXES);
    }

    private BigCity(int rows, int cols, int numBoxes, int[][] cheesePositions) {
        this.grid = new char[rows][cols];
        this.numBoxes = numBoxes;
        this.numCheese = cheesePositions.length;
        this.cheesePositions = cheesePositions;
        this.roamingCity = numCheese > 0;
        for (int[] position : cheesePositions) {
            cheeseSquares.set(new Square(position[0], position[1]).index(cols));
        }
    }

    private void fillGrid() {
        clearGrid();
        for (int[] position : cheesePositions) {
            grid[position[0]][position[1]] = BOXES;
        }
        placeTraps();
    }

    private void clearGrid() {
        for (char[] row : grid) {
            Arrays.fill(row, BLANK);
        }
        grid[0][0] = SUZIE;
    }

    /** Uses selection sampling, which makes every layout equally likely and needs no retries on a full grid. */
    private void placeTraps() {
        SplittableRandom random = new SplittableRandom(trapSeed);
        int traps = numBoxes - numCheese;
        int free = rows() * columns() - 1 - numCheese;
        for (char[] row : grid) {
            for (int column = 0; column < row.length && traps > 0; column++) {
                if (row[column] == BLANK && random.nextInt(free--) < traps) {
                    row[column] = BOXES;
                    traps--;
                }
            }
        }
    }

    /**
     * Moves Suzie one square. Any other character, and any move after the end, is ignored.
     *
     * @param direction {@code w} up, {@code s} down, {@code a} left or {@code d} right, in either letter case
     * @throws IndexOutOfBoundsException if the move would leave the grid, in which case nothing changes
     */
    public void move(char direction) {
        Optional<Square> next = Direction.ofKey(direction).map(suzie::next);
        if (!roamingCity || next.isEmpty()) {
            return;
        }
        if (!next.get().isInside(rows(), columns())) {
            throw new IndexOutOfBoundsException("This move takes Suzie out of the grid.");
        }
        processMove(direction);
    }

    private void processMove(char direction) {
        saveGrid();
        Square next = suzie.next(Direction.ofKey(direction).orElseThrow());
        boolean opensBox = cell(0, next) == BOXES;
        placeSuzie(next);
        numberOfMoves++;
        if (opensBox) {
            boolean isCheese = cheeseSquares.get(next.index(columns()));
            if (isCheese) {
                numCheeseCollected++;
            }
            if (!isCheese || numCheeseCollected == numCheese) {
                endTerror();
            }
        }
    }

    private void placeSuzie(Square square) {
        draw(suzie, BLANK);
        draw(square, SUZIE);
        suzie = square;
    }

    /** Replaces the row rather than changing it, because the saved grids share their rows with this one. */
    private void draw(Square square, char piece) {
        char[] row = grid[square.row()].clone();
        row[square.column()] = piece;
        grid[square.row()] = row;
    }

    private void endTerror() {
        roamingCity = false;
    }

    /** Returns true until Suzie has all the cheese or is caught. A city without cheese is won from the start. */
    public boolean isRoamingCity() {
        return roamingCity;
    }

    private void saveGrid() {
        historySize = Math.min(historySize + 1, MAX_UNDO);
        System.arraycopy(history, 0, history, 1, historySize - 1);
        history[0] = grid.clone();
    }

    /** Takes back the latest of up to five remembered moves. Does nothing if there is none, or after the end. */
    public void undo() {
        if (!roamingCity || historySize == 0) {
            return;
        }
        grid = history[0];
        historySize--;
        System.arraycopy(history, 1, history, 0, historySize);
        // A trap would have ended the game, so a box that comes back held cheese.
        if (cell(0, suzie) == BOXES) {
            numCheeseCollected--;
        }
        suzie = findSuzie(grid);
        numberOfMoves--;
    }

    private static Square findSuzie(char[][] grid) {
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[row].length; column++) {
                if (grid[row][column] == SUZIE) {
                    return new Square(row, column);
                }
            }
        }
        throw new IllegalStateException("Every grid shows Suzie");
    }

    /**
     * Returns a copy of a row, counted from 0.
     *
     * @throws DataDoesNotExistException if there is no such row
     */
    public char[] extractRow(int rowNum) throws DataDoesNotExistException {
        checkIndex("row", rowNum, rows());
        return grid[rowNum].clone();
    }

    /**
     * Returns a copy of a column, counted from 0.
     *
     * @throws DataDoesNotExistException if there is no such column
     */
    public char[] extractColumn(int colNum) throws DataDoesNotExistException {
        checkIndex("column", colNum, columns());
        char[] column = new char[rows()];
        for (int row = 0; row < column.length; row++) {
            column[row] = grid[row][colNum];
        }
        return column;
    }

    private static void checkIndex(String kind, int index, int count) throws DataDoesNotExistException {
        if (index < 0 || index >= count) {
            throw new DataDoesNotExistException("BigCity grid does not have a " + kind + " index of " + index);
        }
    }

    /** Returns the map, a row to a line, followed by Suzie's results once the game is over. */
    @Override
    public String toString() {
        return map() + (roamingCity ? "" : results());
    }

    String map() {
        StringBuilder text = new StringBuilder();
        for (char[] row : grid) {
            text.append(Level.formatRow(row)).append('\n');
        }
        return text.toString();
    }

    /** Returns the lines that tell how a finished game went. */
    String results() {
        String counts = "moves - " + numberOfMoves + "\ncheese collected - " + numCheeseCollected + "\n";
        if (numCheeseCollected < numCheese) {
            return "Suzie\u2019s reign of terror came to an end when she met a trap instead of cheese.\n" + counts;
        }
        return "Suzie outsmarted the exterminators and got away.\n" + counts + "traps escaped - "
                + (numBoxes - numCheese) + "\n";
    }

    /** Restores a game in progress, with an empty undo history. Some cheese must be left. */
    void resume(Square position, int moves, List<Square> emptied) {
        // Nothing is saved yet, so no row is shared.
        emptied.forEach(box -> grid[box.row()][box.column()] = BLANK);
        placeSuzie(position);
        numberOfMoves = moves;
        numCheeseCollected = emptied.size();
    }

    /** Returns what a square showed some remembered moves ago; 0 is now. */
    char cell(int movesAgo, Square square) {
        return (movesAgo == 0 ? grid : history[movesAgo - 1])[square.row()][square.column()];
    }

    /** Returns where Suzie stood some remembered moves ago; 0 is now. */
    Square suzie(int movesAgo) {
        return movesAgo == 0 ? suzie : findSuzie(history[movesAgo - 1]);
    }

    int historySize() {
        return historySize;
    }

    int moves() {
        return numberOfMoves;
    }

    int cheeseCollected() {
        return numCheeseCollected;
    }

    private int rows() {
        return grid.length;
    }

    private int columns() {
        return grid[0].length;
    }
}
