package dev.parlour.city;

import dev.parlour.core.InvalidWorldException;

/** A text is no level. The message is the one that {@link BigCity} promises; a player also gets the line and a cure. */
final class LevelException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final String cure;

    LevelException(int line, String fault, String cure) {
        super(fault);
        this.line = line;
        this.cure = cure;
    }

    InvalidWorldException forPlayer() {
        return new InvalidWorldException(line, getMessage() + ". " + cure);
    }
}
