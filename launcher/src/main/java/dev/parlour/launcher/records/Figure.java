package dev.parlour.launcher.records;

import java.time.Duration;
import java.util.Locale;

/**
 * A score or a time of one ending.
 *
 * @param usedUndo whether that play took moves back with undo, a restart or an earlier save
 */
public record Figure(String label, long value, boolean isHigherBetter, boolean usedUndo) {

    /** Returns a time in the form {@code 1:05} or {@code 2:01:05}. */
    public static String formatTime(long millis) {
        Duration time = Duration.ofMillis(millis);
        return time.toHours() > 0
                ? String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
                : String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }

    /** If the values are equal, a figure reached without undo is better. */
    boolean beats(Figure other) {
        return value == other.value ? other.usedUndo && !usedUndo : (value > other.value) == isHigherBetter;
    }

    /** Returns it as a score, such as {@code Moves 42 (with undo)}. */
    public String asScore() {
        return label + " " + value + undoSuffix();
    }

    /** Returns it as a time in milliseconds, such as {@code Time 1:05}. */
    public String asTime() {
        return label + " " + formatTime(value) + undoSuffix();
    }

    private String undoSuffix() {
        return usedUndo ? " (with undo)" : "";
    }
}
