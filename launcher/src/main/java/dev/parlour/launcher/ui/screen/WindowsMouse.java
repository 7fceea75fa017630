package dev.parlour.launcher.ui.screen;

import java.util.function.IntUnaryOperator;

/**
 * Turns the button numbers that JLine reports for a Windows console into xterm's. JLine swaps the right and middle
 * buttons, and reports only which button is down, so a move with a button held looks like another press.
 */
final class WindowsMouse implements IntUnaryOperator {
    private static final int LEFT = 0;
    private static final int JLINE_RIGHT = 1;
    private static final int NONE = 3;

    /** The button that began the present press. Any other is ignored until all are released. */
    private int held = NONE;

    @Override
    public int applyAsInt(int button) {
        if (button > NONE) {
            return button; // The wheel is numbered as in xterm.
        }
        int before = held;
        if (before == NONE) {
            held = button;
            return button == LEFT ? Keyboard.LEFT : button == JLINE_RIGHT ? Keyboard.RIGHT : Keyboard.IGNORED;
        }
        if (button == NONE) {
            held = NONE;
        }
        return before != LEFT ? Keyboard.IGNORED : button == NONE ? Keyboard.RELEASE : Keyboard.MOTION;
    }
}
