package games.sokoban;

import dev.parlour.core.InvalidWorldException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits an {@code .xsb} or {@code .sok} collection into levels, and gives each the notes that belong to it. */
final class LevelFile {
    private static final int MOST_CHARACTERS = 2_000_000;

    /** Anything between two walls is a row too, so that a typing error is reported and does not split its level. */
    private static final Pattern ROW =
            Pattern.compile("(?=.*#)[-_ #@+$*.pPbB\\d|()]*[-_#@+$*.|)]|[-_\\h]*#.*#|[-_ ]+\\*[-_ *]*");

    private static final Pattern COMMENT_BLOCK =
            Pattern.compile("(?ims)^\\h*Comment:((?:(?!^\\h*Comment:).)*?)^\\h*Comment[-_ ]?End:?");

    private LevelFile() {}

    static List<Level> read(String text) throws InvalidWorldException {
        if (text.length() > MOST_CHARACTERS) {
            throw new InvalidWorldException("The file has more than " + MOST_CHARACTERS + " characters. Split it.");
        }
        List<List<String>> boards = new ArrayList<>();
        // Gap i holds the notes before board i, and the last gap those after the last board.
        List<List<String>> gaps = new ArrayList<>(List.of(new ArrayList<>()));
        for (String line : joinCommentBlocks(text).lines().toList()) {
            List<String> gap = gaps.get(boards.size());
            if (!ROW.matcher(line.stripTrailing()).matches()) {
                gap.add(
                        line.startsWith("::")
                                ? ""
                                : line.replaceFirst("^[\\h;]+", "").strip());
                continue;
            }
            if (boards.isEmpty() || !gap.isEmpty()) {
                boards.add(new ArrayList<>());
                gaps.add(new ArrayList<>());
            }
            boards.get(boards.size() - 1).add(line.stripTrailing());
        }
        return label(boards, gaps);
    }

    private static String joinCommentBlocks(String text) {
        return COMMENT_BLOCK
                .matcher(text)
                .replaceAll(block ->
                        Matcher.quoteReplacement("Comment: " + block.group(1).replaceAll("\\s+", " ")));
    }

    /** A file puts its notes either before all its levels or after them all. */
    private static List<Level> label(List<List<String>> boards, List<List<String>> gaps) {
        int count = boards.size();
        boolean fieldsFollow = gaps.get(count).stream().anyMatch(note -> note.matches("(?i)(Title|Author|Comment):.*"))
                || gaps.stream().skip(1).anyMatch(gap -> clingsToBoardAbove(gap, LevelFile::isTitle));
        boolean onlyAtEnd = gaps.get(0).stream().noneMatch(LevelFile::isHeading)
                && gaps.get(count).stream().anyMatch(LevelFile::isHeading);
        boolean underEach = count > 1
                && gaps.subList(1, count).stream().allMatch(gap -> clingsToBoardAbove(gap, LevelFile::isHeading));
        boolean headingsFollow = onlyAtEnd || underEach;
        List<Level> levels = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            List<String> before = new ArrayList<>(gaps.get(i));
            Collections.reverse(before);
            List<String> fields = fieldsFollow ? gaps.get(i + 1) : before;
            Optional<String> heading = (headingsFollow ? gaps.get(i + 1) : before)
                    .stream().filter(LevelFile::isHeading).findFirst();
            // A title at the top of the file is the collection's, unless the next level has one of that kind too.
            boolean isHeader =
                    i == 0 && !fieldsFollow && count > 1 && gaps.get(1).stream().noneMatch(LevelFile::isTitle);
            levels.add(new Level(
                    boards.get(i),
                    field(fields, "Title")
                            .filter(title -> !isHeader)
                            .or(() -> heading)
                            .orElse(""),
                    field(fields, "Author").orElse(""),
                    field(fields, "Comment").orElse("")));
        }
        return levels;
    }

    private static boolean isTitle(String note) {
        return note.matches("(?i)Title:.*");
    }

    private static boolean isHeading(String note) {
        return note.matches(".*[\\p{L}\\d].*") && !note.matches("(?!(?i)Level)\\p{L}[\\p{L} /-]*:.*");
    }

    /** Returns whether all such notes of a gap, at least one, come before its first blank line. */
    private static boolean clingsToBoardAbove(List<String> gap, Predicate<String> kind) {
        int blank = gap.indexOf("");
        return blank > 0
                && gap.stream().limit(blank).anyMatch(kind)
                && gap.stream().skip(blank).noneMatch(kind);
    }

    private static Optional<String> field(List<String> notes, String name) {
        return notes.stream()
                .filter(note -> note.matches("(?i)" + name + ":.+"))
                .map(note -> note.substring(name.length() + 1).strip())
                .findFirst();
    }
}
