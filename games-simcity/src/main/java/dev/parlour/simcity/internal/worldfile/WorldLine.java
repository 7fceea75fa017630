package dev.parlour.simcity.internal.worldfile;

import dev.parlour.core.Input;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of a world file, split into its command and its comment. The comment begins with its {@code #}, or is empty. */
record WorldLine(int number, String command, String comment) {
    /** The story line that has no comment, so that its text may hold a {@code #}. */
    private static final Pattern WHOLE_STORY = Pattern.compile("(?iU)\\s*story:");

    static WorldLine of(int number, String text) {
        Matcher story = WHOLE_STORY.matcher(text);
        if (story.lookingAt()) {
            return new WorldLine(number, "story " + text.substring(story.end()), "");
        }
        int comment = text.indexOf('#');
        return comment < 0
                ? new WorldLine(number, text, "")
                : new WorldLine(number, text.substring(0, comment), text.substring(comment));
    }

    Input input() {
        return Input.of(command);
    }
}
