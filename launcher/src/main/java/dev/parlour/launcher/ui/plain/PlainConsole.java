package dev.parlour.launcher.ui.plain;

import dev.parlour.launcher.system.Streams;
import jakarta.inject.Inject;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Reads and writes the plain front end's lines. It only ever appends lines. */
final class PlainConsole {
    static final int WIDTH = 79;
    private static final int TALLEST_SCREEN = 100;

    private final Streams streams;
    private boolean ended;

    @Inject
    PlainConsole(Streams streams) {
        this.streams = streams;
    }

    /** Writes lines as they are. */
    void show(String text) {
        streams.println(text);
    }

    /** Writes a paragraph. It is word-wrapped on a terminal, and left unwrapped in a pipe. */
    void say(String paragraph) {
        if (streams.isTerminal()) {
            paragraph.lines().forEachOrdered(this::wrap);
        } else {
            streams.println(paragraph);
        }
    }

    /** Scrolls earlier output off the terminal, to hide it from the next player. */
    void scrollAway() {
        streams.println("\n".repeat(streams.isTerminal() ? TALLEST_SCREEN : 1));
    }

    /** Prompts for a line. The result is empty once the input has ended. */
    Optional<String> ask() {
        if (ended) {
            return Optional.empty();
        }
        streams.print("> ");
        Optional<String> line = streams.readLine();
        ended = line.isEmpty();
        // Nothing echoes a pipe, so the line is repeated to keep the transcript readable.
        if (ended || !streams.isTerminal()) {
            streams.println(line.orElse(""));
        }
        return line;
    }

    /** Returns whether a line asks to leave a form or a list. */
    static boolean meansBack(String line) {
        return line.matches("(?i)b|back|q|quit");
    }

    boolean isTerminal() {
        return streams.isTerminal();
    }

    boolean showsUnicode() {
        return streams.charset().equals(StandardCharsets.UTF_8);
    }

    boolean hasEnded() {
        return ended;
    }

    private void wrap(String line) {
        String indent = " "
                .repeat(Math.min(WIDTH / 2, line.length() - line.stripLeading().length()));
        String rest = line;
        while (rest.length() > WIDTH && rest.lastIndexOf(' ', WIDTH) > indent.length()) {
            int gap = rest.lastIndexOf(' ', WIDTH);
            streams.println(rest.substring(0, gap));
            rest = indent + rest.substring(gap).stripLeading();
        }
        streams.println(rest);
    }
}
