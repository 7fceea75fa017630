package dev.parlour.city.internal.level;

import dev.parlour.core.InvalidWorldException;

/** A text is no level. The message is the one that {@code BigCity} promises; a player also gets the line and a fix. */
public final class LevelException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final String fix;

    LevelException(int line, String fault, String fix) {
        super(fault);
        this.line = line;
        this.fix = fix;
    }

    public InvalidWorldException toInvalidWorldException() {
        return new InvalidWorldException(line, getMessage() + ". " + fix);
    }
}
