package dev.parlour.city.internal.level;

import dev.parlour.core.InvalidWorldException;

/**
 * Thrown for an invalid level. The message is the one that {@code BigCity} documents; the launcher adds a line and a
 * fix.
 */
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
