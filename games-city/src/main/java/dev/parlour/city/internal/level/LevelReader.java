package dev.parlour.city.internal.level;

import dev.parlour.city.internal.level.LineScanner.Line;
import dev.parlour.core.TextFiles;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Parses a level file. Each city has dimensions, a grid, box and cheese counts, cheese positions and optional rules.
 */
public final class LevelReader {
    /** Matches a grid row, or mistyped dimensions such as {@code b 5}. Neither is accepted as a title. */
    private static final Pattern LEVEL_DATA = Pattern.compile("(?i)[0-9 ]*+[sb.][sb.0-9 ]*+");

    private static final Pattern GIVEN_NUMBER = Pattern.compile("number ([0-9]{1,9}) ([0-9]{1,9})");
    private static final int MAX_DAYS = 366;
    private static final int MAX_GIVEN_NUMBERS = 1000;
    private static final int MAX_COUNTED = 10_000;
    private static final String GRID_FIX = "Make the grid and the dimensions above it agree.";
    private static final String POSITION_FIX = "Give each cheese one line with its row and its column, counted from 0.";

    private final LineScanner lines;
    private int rows;
    private int columns;

    private LevelReader(String text) {
        lines = new LineScanner(text);
    }

    /** Parses only the first city, and ignores any later days. */
    public static Level read(String text) throws LevelException {
        return new LevelReader(text).level();
    }

    /** Returns the line above the first dimensions, if there is one. */
    public static Optional<String> title(String text) {
        try {
            LineScanner lines = new LineScanner(text);
            if (!lines.hasNext()) {
                return Optional.empty();
            }
            Line first = lines.next();
            return isTitle(first, lines) ? Optional.of(first.text()) : Optional.empty();
        } catch (LevelException reportedWhenTheGameStarts) {
            return Optional.empty();
        }
    }

    private static boolean isTitle(Line first, LineScanner rest) throws LevelException {
        return !isPair(first)
                && rest.nextIs(LevelReader::isPair)
                && !LEVEL_DATA.matcher(first.text()).matches();
    }

    /** Returns a city for each day. */
    public static List<Level> readAll(String text) throws LevelException {
        LevelReader reader = new LevelReader(text);
        List<Level> days = new ArrayList<>(List.of(reader.level()));
        while (reader.lines.hasNext()) {
            if (days.size() == MAX_DAYS) {
                throw reader.lines.error("More than " + MAX_DAYS + " days in the file", "Split it in two.");
            }
            days.add(reader.level());
        }
        return List.copyOf(days);
    }

    /** Reads a file's first city. An error is a plain IOException, because callers print the exception's class name. */
    public static Level readFile(String fileName) throws IOException {
        File file = new File(fileName);
        if (!file.exists() || file.isDirectory()) {
            throw new IOException("The file " + fileName + " was not found");
        }
        try {
            return read(TextFiles.read(file.toPath()));
        } catch (LevelException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private Level level() throws LevelException {
        readDimensions();
        BitSet boxes = readGrid();
        int numBoxes = readBoxCount();
        int numBoxesLine = lines.lineNumber();
        List<Level.Cheese> cheese = readCheese(readCheeseCount(numBoxes));
        Rules rules = readRules();
        List<Square> givenNumbers = rules == Rules.CLASSIC ? List.of() : readGivenNumbers(boxes);
        List<String> advice = rules == Rules.GUIDED ? readAdvice(cheese.size()) : List.of();
        readEnd();
        return new Level(rows, columns, boxes, numBoxes, numBoxesLine, cheese, rules, givenNumbers, advice);
    }

    private void readDimensions() throws LevelException {
        if (lines.hasNext()) {
            Line first = lines.next();
            if (isPair(first)) {
                setDimensions(first);
                return;
            }
            if (isTitle(first, lines)) {
                setDimensions(lines.next());
                return;
            }
            if (!cityHasMoreLines() && OneLineLevel.matches(first)) {
                setDimensions(first.part(0, 2));
                lines.pushBack(OneLineLevel.splitIntoLines(first, rows, columns));
                return;
            }
        }
        throw lines.error("No dimension to read", "Start the file with the number of rows and of columns, as in 4 5.");
    }

    private void setDimensions(Line line) throws LevelException {
        rows = line.numbers().get(0);
        columns = line.numbers().get(1);
        String fix = "Give the number of rows, then the number of columns.";
        if (Math.min(rows, columns) < 0 || Math.max(rows, columns) > Level.MAX_SIDE) {
            throw mismatch("Bad dimensions for the grid", line.quoted(), "1 to " + Level.MAX_SIDE + " each", fix);
        }
        if (rows == 0 || columns == 0) {
            throw lines.error("No grid to read", "A city needs at least one row and one column.");
        }
    }

    private BitSet readGrid() throws LevelException {
        BitSet boxes = new BitSet();
        for (int row = 0; row < rows; row++) {
            if (!lines.hasNext()) {
                throw inaccurate("rows of cheese", row, rows, GRID_FIX);
            }
            int[] cells = lines.next().cells(columns);
            if (cells.length != columns) {
                throw inaccurate("columns of cheese", cells.length, columns, GRID_FIX);
            }
            for (int column = 0; column < columns; column++) {
                boxes.set(new Square(row, column).index(columns), Line.isBox(cells[column]));
            }
        }
        int seen = rows + skipExtra(line -> isCityData(line) && isGridRow(line), "rows of cheese", GRID_FIX);
        if (seen > rows) {
            throw inaccurate("rows of cheese", seen, rows, GRID_FIX);
        }
        boxes.clear(Square.START.index(columns));
        return boxes;
    }

    private boolean isGridRow(Line line) {
        return line.cells(columns).length == columns && line.text().chars().noneMatch(Character::isDigit);
    }

    private int readBoxCount() throws LevelException {
        int numBoxes = cityHasMoreLines() ? readCount("boxes") : 0;
        if (numBoxes == 0) {
            throw lines.error("No boxes on grid", "Draw at least one b, and put the number of boxes below the grid.");
        }
        return numBoxes;
    }

    private int readCheeseCount(int numBoxes) throws LevelException {
        if (!cityHasMoreLines()) {
            throw lines.error("No number of cheese boxes to read", "Put it on the line below the number of boxes.");
        }
        int numCheese = readCount("cheese boxes");
        if (numCheese > numBoxes) {
            throw mismatch(
                    "More cheese than boxes in the file",
                    numCheese,
                    "at most " + numBoxes,
                    "The number of boxes comes first, and includes those with cheese.");
        }
        return numCheese;
    }

    private int readCount(String of) throws LevelException {
        Line line = lines.next();
        List<Integer> numbers = line.numbers();
        if (numbers.size() != 1 || numbers.get(0) < 0 || numbers.get(0) == Integer.MAX_VALUE) {
            throw mismatch(
                    "Bad number of " + of + " in the file",
                    line.quoted(),
                    "a count",
                    "Put the number of " + of + " alone on this line.");
        }
        return numbers.get(0);
    }

    private List<Level.Cheese> readCheese(int numCheese) throws LevelException {
        List<Level.Cheese> cheese = new ArrayList<>();
        BitSet taken = new BitSet();
        while (cheese.size() < numCheese && cityHasMoreLines()) {
            Line line = lines.next();
            Square square = position(line);
            if (taken.get(square.index(columns))) {
                throw lines.error("Repeated cheese position in the file. Saw " + square + " twice", POSITION_FIX);
            }
            taken.set(square.index(columns));
            cheese.add(new Level.Cheese(square, line.number()));
        }
        int seen = cheese.size() + skipExtra(LevelReader::isPair, "rows of cheese positions", POSITION_FIX);
        if (seen != numCheese) {
            throw inaccurate("rows of cheese positions", seen, numCheese, POSITION_FIX);
        }
        return cheese;
    }

    private Square position(Line line) throws LevelException {
        List<Integer> numbers = line.numbers();
        if (numbers.isEmpty()) {
            throw mismatch("Bad cheese position in the file", line.quoted(), "two whole numbers", POSITION_FIX);
        }
        if (numbers.size() != 2) {
            throw inaccurate("columns of cheese positions", numbers.size(), 2, POSITION_FIX);
        }
        Square square = new Square(numbers.get(0), numbers.get(1));
        if (!square.isInside(rows, columns)) {
            String range = Square.START + " to " + new Square(rows - 1, columns - 1);
            throw mismatch("Cheese position outside the grid", square, range, POSITION_FIX);
        }
        return square;
    }

    private Rules readRules() throws LevelException {
        if (!lines.nextIs(Line::isRules)) {
            return Rules.CLASSIC;
        }
        Line line = lines.next();
        return Stream.of(Rules.SNIFF, Rules.WINTER, Rules.GUIDED)
                .filter(rules -> rules.line().equals(line.keywords()))
                .findFirst()
                .orElseThrow(
                        () -> mismatch(
                                "Unknown rules in the file",
                                line.quoted(),
                                "\"rules sniff\"",
                                "There are also \"rules winter\" and \"rules guided\". Remove the line to play by the classic rules."));
    }

    private List<String> readAdvice(int numCheese) throws LevelException {
        List<String> advice = new ArrayList<>();
        while (lines.nextIs(Line::isAdvice)) {
            Line line = lines.next();
            if (advice.size() == numCheese) {
                throw mismatch(
                        "More say lines than cheeses in the file",
                        numCheese + 1,
                        "at most " + numCheese,
                        "One is shown before each cheese. Join two of them.");
            }
            advice.add(line.part(1, line.words().size()).text());
        }
        return List.copyOf(advice);
    }

    private List<Square> readGivenNumbers(BitSet boxes) throws LevelException {
        Set<Square> given = new LinkedHashSet<>();
        while (lines.nextIs(Line::isGivenNumber)) {
            Line line = lines.next();
            if (given.size() == MAX_GIVEN_NUMBERS) {
                throw lines.error("More than " + MAX_GIVEN_NUMBERS + " number lines in one city", "Remove some.");
            }
            Matcher place = GIVEN_NUMBER.matcher(line.keywords());
            String fix = "Name each street once, by its row and its column, as in: number 2 3";
            if (!place.matches()) {
                throw mismatch("Bad given number in the file", line.quoted(), "a row and a column", fix);
            }
            Square square = new Square(Integer.parseInt(place.group(1)), Integer.parseInt(place.group(2)));
            if (!square.isInside(rows, columns) || boxes.get(square.index(columns))) {
                throw mismatch("Given number that is not on a street", square, "a square of the grid with no box", fix);
            }
            if (square.equals(Square.START) || !given.add(square)) {
                throw lines.error("Repeated number in the file. " + square + " shows one already", fix);
            }
        }
        return List.copyOf(given);
    }

    private void readEnd() throws LevelException {
        if (!lines.hasNext()) {
            return;
        }
        Line line = lines.next();
        if (!line.isDayBreak()) {
            String fix = line.isRules() || line.isGivenNumber() || line.isAdvice()
                    ? "One rules line comes first, then any number lines, then any say lines, which need \"rules guided\"."
                    : "Remove the line.";
            throw mismatch("Extra text after the cheese positions", line.quoted(), "the end of the file", fix);
        }
    }

    /** Counts the lines of a kind that should have ended, so that the error can say how many there are. */
    private int skipExtra(Predicate<Line> kind, String what, String fix) throws LevelException {
        int extra = 0;
        for (; lines.nextIs(kind); lines.next()) {
            if (++extra > MAX_COUNTED) {
                throw lines.error(
                        "Inaccurate number of " + what + " in the file. Saw over " + MAX_COUNTED + " too many", fix);
            }
        }
        return extra;
    }

    private boolean cityHasMoreLines() throws LevelException {
        return lines.nextIs(LevelReader::isCityData);
    }

    private static boolean isCityData(Line line) {
        return !line.isRules() && !line.isDayBreak();
    }

    private static boolean isPair(Line line) {
        return line.numbers().size() == 2;
    }

    private LevelException inaccurate(String what, int saw, int expected, String fix) {
        return mismatch("Inaccurate number of " + what + " in the file", saw, expected, fix);
    }

    private LevelException mismatch(String fault, Object saw, Object expected, String fix) {
        return lines.error(fault + ". Saw " + saw + " expected " + expected, fix);
    }
}
