package dev.parlour.city.internal.level;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Iterates over the lines of a level that are not blank, splitting each into words only when it is reached. */
final class LineScanner {
    /** A line of a level file, numbered from 1 and split at spaces of any kind. */
    record Line(int number, List<String> words) {
        private static final Pattern GAP = Pattern.compile("(?U)[\\s\\p{Cc}]+");
        private static final Pattern NUMBER_GAP = Pattern.compile("[ ,;]+");
        private static final Pattern INTEGER = Pattern.compile("[-+]?[0-9]+");
        private static final int MAX_QUOTE_LENGTH = 40;

        static Line of(int number, String text) {
            return new Line(number, text.isBlank() ? List.of() : split(GAP, text));
        }

        private static List<String> split(Pattern gap, String text) {
            return gap.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
        }

        String text() {
            return String.join(" ", words);
        }

        /** Returns its words in lower case, without the commas and semicolons that a spreadsheet adds. */
        String keywords() {
            return String.join(" ", split(NUMBER_GAP, text())).toLowerCase(Locale.ROOT);
        }

        /** Returns its whole numbers, which commas may separate too; none if it holds anything else. */
        List<Integer> numbers() {
            List<String> parts = split(NUMBER_GAP, text());
            return parts.stream().allMatch(INTEGER.asMatchPredicate())
                    ? parts.stream().map(Line::clamped).toList()
                    : List.of();
        }

        /** Parses an integer, clamping one that overflows so that it fails the range check that follows. */
        private static int clamped(String integer) {
            try {
                return Integer.parseInt(integer);
            } catch (NumberFormatException e) {
                return integer.startsWith("-") ? Integer.MIN_VALUE : Integer.MAX_VALUE;
            }
        }

        /** Parses a grid row whose cells are words, comma-separated fields or single characters. */
        int[] cells(int expected) {
            int[] characters = String.join("", words).codePoints().toArray();
            List<String> fields = split(NUMBER_GAP, text());
            if (characters.length != expected && words.size() != expected && fields.size() == expected) {
                return initials(fields);
            }
            boolean unspaced = words.size() == 1 && numbers().isEmpty();
            return unspaced || characters.length == expected ? characters : initials(words);
        }

        private static int[] initials(List<String> words) {
            return words.stream().mapToInt(word -> word.codePointAt(0)).toArray();
        }

        static boolean isBox(int cell) {
            return Character.toLowerCase(cell) == Level.BOX;
        }

        /** Returns some of its words as a line of their own, which keeps this one's number. */
        Line part(int from, int to) {
            return new Line(number, words.subList(from, to));
        }

        boolean isRules() {
            return (keywords() + " ").startsWith("rules ");
        }

        boolean isGivenNumber() {
            return keywords().startsWith("number");
        }

        boolean isAdvice() {
            return words.size() > 1 && words.get(0).equalsIgnoreCase("say");
        }

        boolean isDayBreak() {
            return keywords().equals("---");
        }

        /** Returns it as a message shows it. */
        String quoted() {
            String text = text();
            return '"' + (text.length() > MAX_QUOTE_LENGTH ? text.substring(0, MAX_QUOTE_LENGTH) + "..." : text) + '"';
        }
    }

    private static final int MAX_LINE_LENGTH = 100_000;

    private final Iterator<String> unread;
    private final Deque<Line> ahead = new ArrayDeque<>();
    private int read;
    private int lineNumber = 1;

    LineScanner(String text) {
        unread = text.lines().iterator();
    }

    boolean hasNext() throws LevelException {
        while (ahead.isEmpty() && unread.hasNext()) {
            String text = unread.next();
            read++;
            if (text.length() > MAX_LINE_LENGTH) {
                throw new LevelException(
                        read,
                        "More than " + MAX_LINE_LENGTH + " characters on a line",
                        "Give each row a line of its own.");
            }
            Line line = Line.of(read, text);
            if (!line.words().isEmpty()) {
                ahead.add(line);
            }
        }
        return !ahead.isEmpty();
    }

    boolean nextIs(Predicate<Line> kind) throws LevelException {
        return hasNext() && kind.test(ahead.getFirst());
    }

    /** Takes the line that {@link #hasNext} or {@link #nextIs} has just found. */
    Line next() {
        Line line = ahead.removeFirst();
        lineNumber = line.number();
        return line;
    }

    /** Returns the number of the line taken last. */
    int lineNumber() {
        return lineNumber;
    }

    /** Makes these the next lines. */
    void pushBack(List<Line> lines) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            ahead.addFirst(lines.get(i));
        }
    }

    /** Returns an error at the line taken last. */
    LevelException error(String fault, String fix) {
        return new LevelException(lineNumber, fault, fix);
    }
}
