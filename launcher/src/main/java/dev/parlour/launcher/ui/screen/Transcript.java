package dev.parlour.launcher.ui.screen;

import dev.parlour.core.internal.play.Message;
import dev.parlour.core.internal.play.Turn;
import dev.parlour.core.view.Tone;
import dev.parlour.launcher.system.Printable;
import dev.parlour.launcher.ui.screen.panels.Canvas;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The scrollback of commands and replies. Unless the player scrolls, it shows the newest reply from its first line. */
final class Transcript {
    private static final int MOST_OLD_LINES = 2000;
    private static final int UNSCROLLED = -1;

    /** A line of text. If it is wrapped, the following rows are indented by {@code hang} characters. */
    record Line(String text, Tone tone, int hang) {
        Line(String text, Tone tone) {
            this(text, tone, 0);
        }
    }

    private final List<Line> said = new ArrayList<>();
    private final List<Line> wrapped = new ArrayList<>();
    private int replyStart;
    private int wrappedReplyStart;
    private int width = 78;
    private int height = 1;
    private int top = UNSCROLLED;

    /** Returns the rows that a turn's messages take at some width. */
    static int rows(Turn turn, int width) {
        Transcript alone = new Transcript();
        alone.width = Math.max(1, width);
        alone.add(turn);
        return alone.wrapped.size();
    }

    /** Starts a new reply, which dims the earlier text and scrolls to the end. */
    void beginReply() {
        replyStart = said.size();
        wrappedReplyStart = wrapped.size();
        top = UNSCROLLED;
        if (said.size() > 2 * MOST_OLD_LINES) {
            said.subList(0, said.size() - MOST_OLD_LINES).clear();
            replyStart = said.size();
            rewrap();
        }
    }

    void clear() {
        said.clear();
        wrapped.clear();
        beginReply();
    }

    /** Moves on to the last lines of a reply that has outgrown the window, unless the player has scrolled. */
    void showEnd() {
        while (!isScrolled() && replyStart < said.size() - 1 && below() > 0) {
            replyStart++;
            rewrap();
        }
    }

    void add(String text, Tone tone) {
        for (String line :
                text.isEmpty() ? List.of("") : Printable.of(text).lines().toList()) {
            add(new Line(line, tone, line.length() - line.stripLeading().length()));
        }
    }

    void add(Message message, Tone tone) {
        if (message instanceof Message.Table table) {
            int hang = table.meaningColumn();
            Printable.of(table.text()).lines().forEach(line -> add(new Line(line, tone, hang)));
        } else {
            add(message.text(), tone);
        }
    }

    private void add(Line line) {
        said.add(line);
        wrap(line);
    }

    /** Adds a turn's messages. Long paragraphs are separated by a blank line, and short messages are not. */
    void add(Turn turn) {
        boolean afterProse = false;
        for (Message message : turn.messages()) {
            if (afterProse) {
                add("", Tone.PLAIN);
            }
            add(message, turn.ok() ? Tone.PLAIN : Tone.WARNING);
            afterProse = message.text().length() > 2 * width;
        }
    }

    /** Resizes the window and returns the visible lines. Old lines are dim, unless the player has scrolled back. */
    List<Line> window(int newWidth, int newHeight) {
        height = Math.max(0, newHeight);
        if (Math.max(1, newWidth) != width) {
            width = Math.max(1, newWidth);
            top = UNSCROLLED;
            rewrap();
        }
        return IntStream.range(above(), Math.min(wrapped.size(), above() + height))
                .mapToObj(i -> i < wrappedReplyStart && !isScrolled()
                        ? new Line(wrapped.get(i).text(), Tone.DIM)
                        : wrapped.get(i))
                .toList();
    }

    void scroll(int lines) {
        top = Math.max(0, Math.min(lastTop(), above() + lines));
        if (top == lastTop() && top <= wrappedReplyStart) {
            top = UNSCROLLED;
        }
    }

    void page(int pages) {
        scroll(pages * Math.max(1, height - 1));
    }

    boolean isScrolled() {
        return top != UNSCROLLED;
    }

    /** Returns the number of lines above the window. */
    int above() {
        return Math.min(isScrolled() ? top : wrappedReplyStart, lastTop());
    }

    /** Returns the number of lines below the window. */
    int below() {
        return lastTop() - above();
    }

    private int lastTop() {
        return Math.max(0, wrapped.size() - height);
    }

    private void rewrap() {
        wrapped.clear();
        said.subList(0, replyStart).forEach(this::wrap);
        wrappedReplyStart = wrapped.size();
        said.subList(replyStart, said.size()).forEach(this::wrap);
    }

    private void wrap(Line line) {
        String text = line.text();
        if (Canvas.width(text) <= width) {
            wrapped.add(line);
            return;
        }
        String lead = line.hang() < Math.min(width / 2 + 2, text.length()) ? text.substring(0, line.hang()) : "";
        int indent = Canvas.width(lead);
        for (String part : Canvas.wrap(text.substring(lead.length()), Math.max(1, width - indent))) {
            wrapped.add(new Line(lead + part, line.tone()));
            lead = " ".repeat(indent);
        }
    }
}
