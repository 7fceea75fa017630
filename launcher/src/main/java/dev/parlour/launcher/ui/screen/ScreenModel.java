package dev.parlour.launcher.ui.screen;

import dev.parlour.core.Choice;
import dev.parlour.core.Status;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jline.utils.AttributedString;

/**
 * A game as the screen last saw it. It holds nothing of the game's own, so it can be drawn while a command runs.
 *
 * @param words what a typed line is completed from
 * @param keys the line that each of the game's single keys sends
 * @param clock the command that passes time, or empty
 */
record ScreenModel(
        Screen.Size size,
        String title,
        Status status,
        List<AttributedString> dashboard,
        String hints,
        List<Choice> choices,
        List<String> words,
        Map<String, String> keys,
        boolean hostOwnsUndo,
        String clock,
        Duration period) {

    /** The rows that are always there: the header, the transcript's rule, the command line and the keys. */
    static final int FIXED_ROWS = 4;

    /** Returns what there is to see before a game has opened. */
    static ScreenModel blank(Screen.Size size) {
        return new ScreenModel(
                size, "", Status.PLAYING, List.of(), "", List.of(), List.of(), Map.of(), false, "", Duration.ZERO);
    }

    boolean takesKeys() {
        return !keys.isEmpty();
    }

    boolean isOver() {
        return status != Status.PLAYING;
    }

    boolean hasClock() {
        return !clock.isEmpty() && !isOver();
    }
}
