package games.sokoban;

import dev.parlour.core.InvalidWorldException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A level before the first move. The floor is every square that walls don't keep the player from. */
record Layout(
        int rows,
        int columns,
        Set<Square> walls,
        Set<Square> floor,
        List<Square> goals,
        List<Square> boxes,
        Square player) {
    private static final int MOST_SQUARES = 20_000;

    /** A count and then one square or a group, as in {@code 3#} and {@code 2(#-)}. */
    private static final Pattern RUN = Pattern.compile("(?<!\\d)(?:(\\d{1,3})([^\\d()])|(\\d{0,3})\\(([^()\\d]*)\\))");

    static Layout of(List<String> lines) throws InvalidWorldException {
        List<String> rows = expand(String.join("\n", lines))
                .replace("|\n", "\n")
                .replace('|', '\n')
                .lines()
                .toList();
        int columns = rows.stream().mapToInt(String::length).max().orElse(0);
        checkSize((long) rows.size() * columns);
        Set<Square> walls = new HashSet<>(find(rows, "#"));
        List<Square> goals = find(rows, "[.*+BP]");
        List<Square> boxes = find(rows, "[$*bB]");
        List<Square> players = find(rows, "[@+pP]");
        List<Square> strange = find(rows, "[^-_ #.*+$@bBpP]");
        if (!strange.isEmpty()) {
            throw new InvalidWorldException(
                    "The level has an unknown character at " + strange.get(0) + ". Use only # @ + $ * . and spaces.");
        }
        if (players.size() != 1) {
            throw new InvalidWorldException("The level needs one player (@ or +), but has " + players.size() + ".");
        }
        if (goals.containsAll(boxes)) {
            throw new InvalidWorldException("The level has no box ($) to push to a goal.");
        }
        Predicate<Square> isEdge = square -> square.row() == 0
                || square.row() == rows.size() - 1
                || square.column() == 0
                || square.column() >= rows.get(square.row()).length() - 1;
        Set<Square> floor = flood(players, (from, way) -> !isEdge.test(from) && !walls.contains(from.next(way)));
        if (floor.stream().anyMatch(isEdge)) {
            throw new InvalidWorldException("The player can walk out of the level. Close it with walls (#).");
        }
        return new Layout(rows.size(), columns, walls, floor, goals, boxes, players.get(0));
    }

    /** Returns every square that the allowed steps lead to from these. */
    static Set<Square> flood(Collection<Square> starts, BiPredicate<Square, Way> canStep) {
        Set<Square> reached = new HashSet<>(starts);
        List<Square> queue = new ArrayList<>(starts);
        for (int i = 0; i < queue.size(); i++) {
            for (Way way : Way.values()) {
                if (canStep.test(queue.get(i), way) && reached.add(queue.get(i).next(way))) {
                    queue.add(queue.get(i).next(way));
                }
            }
        }
        return reached;
    }

    private static String expand(String drawing) throws InvalidWorldException {
        StringBuilder text = new StringBuilder(drawing);
        for (Matcher run = RUN.matcher(text); run.find(); run.reset()) {
            int group = run.group(1) == null ? 3 : 1;
            int count = run.group(group).isEmpty() ? 1 : Integer.parseInt(run.group(group));
            text.replace(run.start(), run.end(), run.group(group + 1).repeat(count));
            checkSize(text.length());
        }
        return text.toString();
    }

    private static void checkSize(long squares) throws InvalidWorldException {
        if (squares > MOST_SQUARES) {
            throw new InvalidWorldException("The level has more than " + MOST_SQUARES + " squares. Make it smaller.");
        }
    }

    private static List<Square> find(List<String> rows, String characters) {
        List<Square> found = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (Matcher one = Pattern.compile(characters).matcher(rows.get(row)); one.find(); ) {
                found.add(new Square(row, one.start()));
            }
        }
        return found;
    }
}
