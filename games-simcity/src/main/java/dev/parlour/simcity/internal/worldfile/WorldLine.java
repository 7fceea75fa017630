package dev.parlour.simcity.internal.worldfile;

import dev.parlour.core.Input;
import dev.parlour.simcity.internal.town.LotArea;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of a world file, split into its command and its comment. The comment begins with its {@code #}, or is empty.
 */
record WorldLine(int number, String command, String comment) {
    /** A line of text in the form that has no comment, so that it may hold a {@code #}. */
    private static final Pattern WHOLE_TEXT = Pattern.compile("(?iU)\\s*(story|street|credit):");

    static WorldLine of(int number, String text) {
        Matcher whole = WHOLE_TEXT.matcher(text);
        if (whole.lookingAt()) {
            return new WorldLine(number, whole.group(1) + " " + text.substring(whole.end()), "");
        }
        int comment = text.indexOf('#');
        return comment < 0
                ? new WorldLine(number, text, "")
                : new WorldLine(number, text.substring(0, comment), text.substring(comment));
    }

    /** Returns the text of a command whose arguments are given in lots, with its line break. */
    static String format(String command, int... lots) {
        StringBuilder text = new StringBuilder(command);
        for (int lot : lots) {
            text.append(' ').append(lot * LotArea.METRES);
        }
        return text.append('\n').toString();
    }

    Input input() {
        return Input.of(command);
    }
}
