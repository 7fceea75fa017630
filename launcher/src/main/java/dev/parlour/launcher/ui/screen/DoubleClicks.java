package dev.parlour.launcher.ui.screen;

import org.jspecify.annotations.Nullable;

/** Marks the second half of each double click, which a terminal reports as any other click. */
final class DoubleClicks {
    private static final long LONGEST_GAP_MILLIS = 400;

    private InputEvent.@Nullable Click first;
    private long firstMillis;

    InputEvent mark(InputEvent event, long millis) {
        if (event instanceof InputEvent.Key) {
            first = null;
        }
        if (!(event instanceof InputEvent.Click click)) {
            return event;
        }
        // The mouse may slip by one column between the two clicks.
        boolean isRepeat = first != null
                && first.second() == click.second()
                && first.y() == click.y()
                && Math.abs(first.x() - click.x()) <= 1
                && millis - firstMillis <= LONGEST_GAP_MILLIS;
        first = isRepeat ? null : click;
        firstMillis = millis;
        return new InputEvent.Click(click.x(), click.y(), click.second(), isRepeat);
    }
}
