package dev.parlour.launcher.ui.screen;

import com.google.common.base.Strings;
import dev.parlour.core.internal.play.Playthrough;
import java.util.ArrayList;
import java.util.List;
import org.jline.reader.Buffer;
import org.jline.reader.impl.BufferImpl;

/** A line being typed, with a shell's editing keys, history and completion. */
final class CommandLine {
    private final Buffer buffer = new BufferImpl();
    private final List<String> history = new ArrayList<>();
    private int recalled;
    private String draft = "";

    String text() {
        return buffer.toString();
    }

    String beforeCursor() {
        return buffer.upToCursor();
    }

    boolean isEmpty() {
        return buffer.length() == 0;
    }

    /** Empties the line, and returns what it held. */
    String take() {
        String line = text();
        if (!line.isBlank()
                && (history.isEmpty() || !history.get(history.size() - 1).equals(line))) {
            history.add(line);
        }
        clear();
        return line;
    }

    /** Empties the line and its history. */
    void forget() {
        history.clear();
        draft = "";
        clear();
    }

    void clear() {
        buffer.clear();
        recalled = history.size();
    }

    /** Applies a key, if it is one that edits. */
    void edit(InputEvent.Key key) {
        switch (key.name()) {
            case "left", "ctrl-b" -> buffer.move(-1);
            case "right", "ctrl-f" -> buffer.move(1);
            case "home", "ctrl-a" -> buffer.cursor(0);
            case "end", "ctrl-e" -> buffer.cursor(buffer.length());
            case "backspace" -> buffer.backspace();
            case "delete", "ctrl-d" -> buffer.delete();
            case "ctrl-u" -> buffer.backspace(buffer.cursor());
            case "ctrl-k" -> buffer.delete(buffer.length() - buffer.cursor());
            case "ctrl-w" -> deleteWord();
            case "up", "ctrl-p" -> recall(recalled - 1);
            case "down", "ctrl-n" -> recall(recalled + 1);
            case "escape" -> clear();
            default -> {
                if (key.isCharacter()) {
                    insert(key.name());
                }
            }
        }
    }

    /**
     * Inserts text at the cursor. One character beyond the limit is kept, so that a long line is rejected, not
     * truncated.
     */
    void insert(String text) {
        text.codePoints()
                .limit(Math.max(0, Playthrough.LONGEST_LINE + 1 - buffer.length()))
                .forEach(buffer::write);
    }

    /** Completes the line to the matches' common prefix, and returns the matches if there are several. */
    List<String> complete(List<String> known) {
        String typed = text().stripLeading();
        List<String> matches = known.stream()
                .filter(line -> line.regionMatches(true, 0, typed, 0, typed.length()))
                .sorted()
                .toList();
        if (matches.isEmpty()) {
            return matches;
        }
        String common = matches.stream().reduce(matches.get(0), Strings::commonPrefix);
        if (common.length() >= typed.length()) {
            boolean isWholeWord =
                    matches.stream().allMatch(line -> line.equals(common) || line.startsWith(common + " "));
            replace(isWholeWord ? common + " " : common);
        }
        return matches.size() > 1 ? matches : List.of();
    }

    private void deleteWord() {
        while (buffer.prevChar() == ' ') {
            buffer.backspace();
        }
        while (buffer.cursor() > 0 && buffer.prevChar() != ' ') {
            buffer.backspace();
        }
    }

    private void recall(int index) {
        if (index >= 0 && index <= history.size()) {
            if (recalled == history.size()) {
                draft = text();
            }
            recalled = index;
            replace(index == history.size() ? draft : history.get(index));
        }
    }

    private void replace(String line) {
        buffer.clear();
        buffer.write(line);
    }
}
