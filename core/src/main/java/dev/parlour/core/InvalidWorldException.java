package dev.parlour.core;

/**
 * Thrown when a text is not a valid world for a game. The message should state the cause and the fix; the host adds the
 * file name and line number.
 */
public final class InvalidWorldException extends Exception {
    private static final long serialVersionUID = 1L;

    /** The line number of the error, or 0. */
    private final int line;

    /** Creates an exception for an error in the text as a whole. */
    public InvalidWorldException(String message) {
        this(0, message);
    }

    /** Creates an exception for an error on a line, counted from 1. */
    public InvalidWorldException(int line, String message) {
        super(message);
        this.line = line;
    }

    /** Returns the line number of the error, or 0 if it is not on one particular line. */
    public int line() {
        return line;
    }

    /** Returns the message, which is never null. */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
