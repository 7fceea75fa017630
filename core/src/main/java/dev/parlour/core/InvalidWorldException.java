package dev.parlour.core;

/** A text is no world of this game. The message names the cause and the fix; the host adds the file and the line. */
public final class InvalidWorldException extends Exception {
    private static final long serialVersionUID = 1L;

    /** The line at fault, or 0. */
    private final int line;

    /** Reports a fault of the whole text. */
    public InvalidWorldException(String message) {
        this(0, message);
    }

    /** Reports a fault at a line, counted from 1. */
    public InvalidWorldException(int line, String message) {
        super(message);
        this.line = line;
    }

    /** Returns the line at fault, or 0 if there is no single one. */
    public int line() {
        return line;
    }

    /** Returns the cause and the fix, which is never null. */
    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
