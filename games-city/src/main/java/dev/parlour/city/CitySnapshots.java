package dev.parlour.city;

import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Stores a play as it stood at the oldest move that Acqueline remembers, and the steps since. Walking those again
 * refills her history, so no grid is stored.
 *
 * <pre>
 * city 1
 * moves 7
 * suzie 3 4
 * emptied 1
 * box 1 2
 * steps ddwas
 * end
 * </pre>
 *
 * <p>A later day, or a city with the sniff rules, starts {@code city 2} instead, and has these lines before the rest:
 * {@code day}, with the day and the moves before it; {@code hints}; and the squares that are {@code flagged} and
 * {@code lit}, each as a count and then a line a square.
 */
final class CitySnapshots implements Snapshots<Outing> {
    private static final String NUMBER = " ([0-9]{1,9})";
    private static final Pattern HEADER = Pattern.compile("city ([12])");
    private static final Pattern MOVES = Pattern.compile("moves" + NUMBER);
    private static final Pattern SUZIE = Pattern.compile("suzie" + NUMBER + NUMBER);
    private static final Pattern EMPTIED = Pattern.compile("emptied" + NUMBER);
    private static final Pattern BOX = Pattern.compile("box" + NUMBER + NUMBER);
    private static final Pattern STEPS = Pattern.compile("steps (?:-|([wasd]{1," + BigCity.MAX_UNDO + "}))");
    private static final Pattern DAY = Pattern.compile("day" + NUMBER + NUMBER);
    private static final Pattern HINTS = Pattern.compile("hints ([012])");
    private static final Pattern END = Pattern.compile("end");

    @Override
    public void write(Outing outing, Writer out) throws IOException {
        BigCity city = outing.city();
        int oldest = city.rememberedMoves();
        List<Square> emptied = outing.level().boxedCheese().stream()
                .filter(box -> city.cell(oldest, box) != BigCity.BOXES)
                .toList();
        if (outing.day() == 0 && outing.nose().isEmpty()) {
            out.write("city 1\n");
        } else {
            out.write("city 2\nday " + outing.day() + " " + (outing.moves() - city.moves()) + "\n");
            out.write("hints " + outing.nose().map(nose -> nose.hintsGiven).orElse(0) + "\n");
            write("flagged", outing.nose().map(Nose::flags).orElse(List.of()), out);
            write("lit", outing.nose().map(nose -> nose.lit).orElse(List.of()), out);
        }
        out.write("moves " + (city.moves() - oldest) + "\n");
        write("suzie", city.suzie(oldest), out);
        write("emptied", emptied, out);
        out.write(oldest == 0 ? "steps -" : "steps ");
        for (int ago = oldest; ago > 0; ago--) {
            out.write(Direction.between(city.suzie(ago), city.suzie(ago - 1)).orElseThrow().key);
        }
        out.write("\nend\n");
    }

    private static void write(String name, List<Square> boxes, Writer out) throws IOException {
        out.write(name + " " + boxes.size() + "\n");
        for (Square box : boxes) {
            write("box", box, out);
        }
    }

    private static void write(String name, Square square, Writer out) throws IOException {
        out.write(name + " " + square.row() + " " + square.column() + "\n");
    }

    @Override
    public Outing read(Reader in, String worldText, long seed) throws IOException, InvalidWorldException {
        Outing outing = CityGame.start(worldText, seed);
        BufferedReader lines = new BufferedReader(in);
        if (number(expect(lines, HEADER, "\"city 1\" or \"city 2\""), 1) == 2) {
            readDay(lines, outing);
        }
        int moves = number(expect(lines, MOVES, "the number of moves"), 1);
        Square suzie = square(expect(lines, SUZIE, "Suzie's position"));
        List<Square> emptied = readEmptied(lines, outing.level());
        String steps = expect(lines, STEPS, "the latest steps").group(1);
        expect(lines, END, "\"end\"");
        require(lines.readLine() == null, "it goes on after its end");

        checkPosition(outing, suzie, moves, emptied);
        outing.city().resume(suzie, moves, emptied);
        walk(outing, steps == null ? "" : steps);
        return outing;
    }

    private static void readDay(BufferedReader lines, Outing outing) throws IOException {
        Matcher day = expect(lines, DAY, "the day");
        require(number(day, 1) < outing.days(), "there is no such day");
        outing.begin(number(day, 1), number(day, 2));
        int hints = number(expect(lines, HINTS, "the number of hints"), 1);
        List<Square> flagged = readSquares(lines, "flagged", outing);
        List<Square> lit = readSquares(lines, "lit", outing);
        outing.nose().ifPresent(nose -> {
            flagged.forEach(nose::toggleFlag);
            nose.hintsGiven = hints;
            nose.lit = lit;
        });
    }

    private static List<Square> readSquares(BufferedReader lines, String name, Outing outing) throws IOException {
        List<Square> squares = new ArrayList<>();
        for (int left = number(expect(lines, Pattern.compile(name + NUMBER), "the " + name + " squares"), 1);
                left > 0;
                left--) {
            Square square = square(expect(lines, BOX, "a " + name + " square"));
            require(square.isInside(outing.rows(), outing.columns()), "a " + name + " square is outside the grid");
            squares.add(square);
        }
        return List.copyOf(squares);
    }

    private static List<Square> readEmptied(BufferedReader lines, Level level) throws IOException {
        Set<Square> full = new HashSet<>(level.boxedCheese());
        List<Square> emptied = new ArrayList<>();
        int count = number(expect(lines, EMPTIED, "the number of emptied boxes"), 1);
        while (emptied.size() < count) {
            Square box = square(expect(lines, BOX, "an emptied box"));
            require(full.remove(box), "there was no cheese to take at " + box);
            emptied.add(box);
        }
        return emptied;
    }

    private static void checkPosition(Outing outing, Square suzie, int moves, List<Square> emptied) throws IOException {
        require(suzie.isInside(outing.rows(), outing.columns()), "Suzie is outside the grid");
        require(!outing.level().hasBox(suzie) || emptied.contains(suzie), "Suzie stands on an unopened box");
        // Every step away from the shortest way costs one more step back.
        int detour = moves - suzie.row() - suzie.column();
        require(detour >= 0 && detour % 2 == 0 && moves >= emptied.size(), "the number of moves is impossible");
        require(moves == 0 || emptied.size() < outing.level().cheese().size(), "the winning step is missing");
    }

    private static void walk(Outing outing, String steps) throws IOException {
        for (int i = 0; i < steps.length(); i++) {
            require(outing.city().isRoamingCity(), "a step comes after the end of the game");
            try {
                outing.city().move(steps.charAt(i));
            } catch (IndexOutOfBoundsException e) {
                throw new IOException(damaged("a step leaves the grid"), e);
            }
        }
    }

    private static Matcher expect(BufferedReader lines, Pattern form, String what) throws IOException {
        String line = lines.readLine();
        Matcher matcher = form.matcher(line == null ? "" : line);
        require(matcher.matches(), "expected " + what);
        return matcher;
    }

    private static int number(Matcher line, int group) {
        return Integer.parseInt(line.group(group));
    }

    private static Square square(Matcher line) {
        return new Square(number(line, 1), number(line, 2));
    }

    private static void require(boolean holds, String otherwise) throws IOException {
        if (!holds) {
            throw new IOException(damaged(otherwise));
        }
    }

    private static String damaged(String why) {
        return "This is not a snapshot of this city that this version of Big City can read: " + why + ".";
    }
}
