package dev.parlour.launcher.ui.screen;

import dev.parlour.core.Choice;
import dev.parlour.launcher.session.Frame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Discards clicks that were aimed at an earlier frame. A clock tick or a redraw does not count as a new frame. */
final class ClickGuard {
    private static final int NONE = -1;

    private int current;
    private int painted = NONE;
    private int pressed = NONE;

    /** Records a new frame, and returns whether the queued clicks must be discarded. */
    boolean changes(@Nullable Frame<ScreenModel> before, Frame<ScreenModel> after) {
        boolean isSame = before != null
                && (after.cause() == Frame.Cause.REDRAW || after.cause() == Frame.Cause.CLOCK)
                && before.view().size().equals(after.view().size())
                && before.view().panels().size() == after.view().panels().size()
                && commands(before).equals(commands(after));
        if (!isSame) {
            current++;
        }
        return !isSame;
    }

    private static List<String> commands(Frame<ScreenModel> frame) {
        return frame.menu().stream().map(Choice::command).toList();
    }

    void notePainted() {
        painted = current;
    }

    /** Returns whether the screen shows the current frame. */
    boolean isPainted() {
        return painted == current;
    }

    void notePress() {
        pressed = current;
    }

    /** Returns whether the last press was on the current frame, so that a drag or a second click continues it. */
    boolean continuesPress() {
        return pressed == current;
    }
}
