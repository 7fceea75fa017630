package dev.parlour.city;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/** The lines of a level that are not blank, split only as they are needed. */
final class Lines {
    private static final int LONGEST = 100_000;

    private final Iterator<String> unread;
    private final Deque<Line> ahead = new ArrayDeque<>();
    private int read;
    private int latest = 1;

    Lines(String text) {
        unread = text.lines().iterator();
    }

    boolean hasNext() throws LevelException {
        while (ahead.isEmpty() && unread.hasNext()) {
            String text = unread.next();
            read++;
            if (text.length() > LONGEST) {
                throw new LevelException(
                        read, "More than " + LONGEST + " characters on a line", "Give each row a line of its own.");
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
        latest = line.number();
        return line;
    }

    /** Returns the number of the line taken last. */
    int latest() {
        return latest;
    }

    /** Makes these the next lines. */
    void insert(List<Line> lines) {
        for (int i = lines.size() - 1; i >= 0; i--) {
            ahead.addFirst(lines.get(i));
        }
    }

    /** Returns a fault at the line taken last. */
    LevelException fault(String fault, String cure) {
        return new LevelException(latest, fault, cure);
    }
}
