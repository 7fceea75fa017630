package dev.parlour.city;

import dev.parlour.city.internal.Ledger;
import dev.parlour.city.internal.level.Direction;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.SniffState;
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
 * Reads and writes snapshots. A snapshot holds the state before the oldest move that can be undone, and the steps since.
 * Replaying those steps rebuilds the undo history, so no grid is stored.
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
 * <p>A later day, or a city with the sniff rules, starts {@code city 3} instead, and has these lines before the rest:
 * {@code day}, with the day and the moves before it; {@code hints}, with the stage of the latest hint; the squares that
 * are {@code flagged} and {@code lit}, each as a count and then a line a square; and the {@link Ledger}. That is
 * {@code earlier}, with a count and an {@code entry} line each; {@code used}, with today's hints and rescues; and the
 * boxes already explained, under {@code told}. {@code city 2} is the same without the ledger.
 */
final class CitySnapshots implements Snapshots<CityPlay> {
    private static final String NUMBER = " ([0-9]{1,9})";

    @Override
    public void write(CityPlay play, Writer out) throws IOException {
        BigCity city = play.city();
        int oldest = city.historySize();
        List<Square> emptied = play.level().boxedCheese().stream()
                .filter(box -> city.cell(oldest, box) != BigCity.BOXES)
                .toList();
        if (play.day() == 0 && play.sniff().isEmpty()) {
            out.write("city 1\n");
        } else {
            out.write("city 3\nday " + play.day() + " " + (play.moves() - city.moves()) + "\n");
            out.write("hints " + play.sniff().map(SniffState::hintStage).orElse(0) + "\n");
            write("flagged", play.sniff().map(SniffState::flags).orElse(List.of()), out);
            write("lit", play.sniff().map(SniffState::highlightedNumbers).orElse(List.of()), out);
            writeLedger(play, out);
        }
        out.write("moves " + (city.moves() - oldest) + "\n");
        out.write("suzie " + city.suzie(oldest).asArguments() + "\n");
        write("emptied", emptied, out);
        out.write(oldest == 0 ? "steps -" : "steps ");
        for (int ago = oldest; ago > 0; ago--) {
            out.write(Direction.between(city.suzie(ago), city.suzie(ago - 1)).orElseThrow().key);
        }
        out.write("\nend\n");
    }

    private static void writeLedger(CityPlay play, Writer out) throws IOException {
        Ledger ledger = play.ledger();
        out.write("earlier " + ledger.earlier().size() + "\n");
        for (Ledger.Entry entry : ledger.earlier()) {
            out.write("entry " + entry.firstDay() + " " + entry.lastDay() + " " + entry.moves() + " " + entry.hints()
                    + " " + entry.rescues() + "\n");
        }
        Ledger.Entry today = ledger.today(play.day(), play.movesToday());
        out.write("used " + today.hints() + " " + today.rescues() + "\n");
        write("told", ledger.explained(), out);
    }

    private static void write(String name, List<Square> boxes, Writer out) throws IOException {
        out.write(name + " " + boxes.size() + "\n");
        for (Square box : boxes) {
            out.write("box " + box.asArguments() + "\n");
        }
    }

    @Override
    public CityPlay read(Reader in, String worldText, long seed) throws IOException, InvalidWorldException {
        CityPlay play = new CityGame.Provider().start(worldText, seed);
        BufferedReader lines = new BufferedReader(in);
        int version = number(expect(lines, "city ([123])", "\"city 1\", \"city 2\" or \"city 3\""), 1);
        if (version > 1) {
            int earlierMoves = readDay(lines, play);
            if (version > 2) {
                readLedger(lines, play);
            } else if (play.day() > 0) {
                play.ledger().close(new Ledger.Entry(0, play.day() - 1, earlierMoves, 0, 0));
            }
            require(play.ledger().earlierMoves() == earlierMoves, "the moves of the earlier days do not add up");
        }
        int moves = number(expect(lines, "moves" + NUMBER, "the number of moves"), 1);
        Square suzie = square(expect(lines, "suzie" + NUMBER + NUMBER, "Suzie's position"));
        List<Square> emptied = readEmptied(lines, play.level());
        String steps = expect(lines, "steps (?:-|([wasd]{1," + BigCity.MAX_UNDO + "}))", "the latest steps")
                .group(1);
        expect(lines, "end", "\"end\"");
        require(lines.readLine() == null, "it goes on after its end");

        checkPosition(play, suzie, moves, emptied);
        play.city().resume(suzie, moves, emptied);
        replay(play, steps == null ? "" : steps);
        require(play.store() >= 0, "more cheese is spent than was found");
        return play;
    }

    /** Returns the moves before the day. */
    private static int readDay(BufferedReader lines, CityPlay play) throws IOException {
        Matcher day = expect(lines, "day" + NUMBER + NUMBER, "the day");
        require(number(day, 1) < play.days(), "there is no such day");
        play.startDay(number(day, 1));
        int hintStage = number(expect(lines, "hints" + NUMBER, "the number of hints"), 1);
        List<Square> flagged = readSquares(lines, "flagged", play);
        List<Square> highlighted = readSquares(lines, "lit", play);
        play.sniff().ifPresent(sniff -> {
            flagged.forEach(sniff::toggleFlag);
            sniff.highlight(highlighted, hintStage);
        });
        return number(day, 2);
    }

    private static void readLedger(BufferedReader lines, CityPlay play) throws IOException {
        for (int left = number(expect(lines, "earlier" + NUMBER, "the earlier days"), 1); left > 0; left--) {
            Matcher line = expect(lines, "entry" + NUMBER.repeat(5), "an earlier day");
            Ledger.Entry entry = new Ledger.Entry(
                    number(line, 1), number(line, 2), number(line, 3), number(line, 4), number(line, 5));
            require(
                    entry.firstDay() <= entry.lastDay() && entry.lastDay() < play.day(),
                    "there is no such earlier day");
            play.ledger().close(entry);
        }
        Matcher used = expect(lines, "used" + NUMBER + NUMBER, "today's hints and rescues");
        play.ledger().resume(number(used, 1), number(used, 2), readSquares(lines, "told", play));
    }

    private static List<Square> readSquares(BufferedReader lines, String name, CityPlay play) throws IOException {
        List<Square> squares = new ArrayList<>();
        for (int left = number(expect(lines, name + NUMBER, "the " + name + " squares"), 1); left > 0; left--) {
            Square square = square(expect(lines, "box" + NUMBER + NUMBER, "a " + name + " square"));
            require(square.isInside(play.rows(), play.columns()), "a " + name + " square is outside the grid");
            squares.add(square);
        }
        return List.copyOf(squares);
    }

    private static List<Square> readEmptied(BufferedReader lines, Level level) throws IOException {
        Set<Square> full = new HashSet<>(level.boxedCheese());
        List<Square> emptied = new ArrayList<>();
        int count = number(expect(lines, "emptied" + NUMBER, "the number of emptied boxes"), 1);
        while (emptied.size() < count) {
            Square box = square(expect(lines, "box" + NUMBER + NUMBER, "an emptied box"));
            require(full.remove(box), "there was no cheese to take at " + box);
            emptied.add(box);
        }
        return emptied;
    }

    private static void checkPosition(CityPlay play, Square suzie, int moves, List<Square> emptied) throws IOException {
        require(suzie.isInside(play.rows(), play.columns()), "Suzie is outside the grid");
        require(!play.level().hasBox(suzie) || emptied.contains(suzie), "Suzie stands on an unopened box");
        // Every step away from the shortest way costs one more step back.
        int detour = moves - suzie.row() - suzie.column();
        require(detour >= 0 && detour % 2 == 0 && moves >= emptied.size(), "the number of moves is impossible");
        require(moves == 0 || emptied.size() < play.level().cheese().size(), "the winning step is missing");
    }

    private static void replay(CityPlay play, String steps) throws IOException {
        for (int i = 0; i < steps.length(); i++) {
            require(play.city().isRoamingCity(), "a step comes after the end of the game");
            try {
                play.city().move(steps.charAt(i));
            } catch (IndexOutOfBoundsException e) {
                throw new IOException(damaged("a step leaves the grid"), e);
            }
        }
    }

    private static Matcher expect(BufferedReader lines, String regex, String what) throws IOException {
        String line = lines.readLine();
        Matcher matcher = Pattern.compile(regex).matcher(line == null ? "" : line);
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
        return "Big City can't read this snapshot: " + why + ".";
    }
}
