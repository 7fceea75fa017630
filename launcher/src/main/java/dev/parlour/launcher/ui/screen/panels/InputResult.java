package dev.parlour.launcher.ui.screen.panels;

import java.util.Optional;

/**
 * The result of offering a key or a click to the panels.
 *
 * @param handled whether a panel took it, so that the screen should be drawn again
 * @param command the line to send to the game, if any
 */
public record InputResult(boolean handled, Optional<String> command) {
    /** No panel had a use for it. */
    public static final InputResult IGNORED = new InputResult(false, Optional.empty());

    /** A panel took it, and there is nothing to send. */
    public static final InputResult HANDLED = new InputResult(true, Optional.empty());

    /** Returns the response that sends a line to the game. */
    public static InputResult send(String command) {
        return new InputResult(true, Optional.of(command));
    }
}
