package dev.parlour.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that checking or converting a world found. Immutable. */
public final class Finding {

    /** How much a finding matters. A later release may add severities. */
    public enum Severity {
        /** Worth knowing, such as a shortest solution. */
        NOTE,
        /** Probably not what the author meant. */
        WARNING,
        /** Fails the check. */
        ERROR
    }

    private final Severity severity;
    private final String message;
    private final int line;

    private Finding(Severity severity, String message, int line) {
        this.severity = severity;
        this.message = Objects.requireNonNull(message, "message");
        this.line = line;
    }

    /** Returns a finding that is worth knowing. */
    public static Finding note(String message) {
        return new Finding(Severity.NOTE, message, 0);
    }

    /** Returns a finding that is probably a mistake. */
    public static Finding warning(String message) {
        return new Finding(Severity.WARNING, message, 0);
    }

    /** Returns a finding that fails the check. */
    public static Finding error(String message) {
        return new Finding(Severity.ERROR, message, 0);
    }

    /** Returns a copy that points at a line of the world's text, counted from 1. */
    public Finding atLine(int line) {
        return new Finding(severity, message, line);
    }

    /** Returns how much it matters. */
    public Severity severity() {
        return severity;
    }

    /** Returns what was found, without the file or the line. */
    public String message() {
        return message;
    }

    /** Returns the line, or 0 if it is about the whole world. */
    public int line() {
        return line;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Finding that
                && severity == that.severity
                && message.equals(that.message)
                && line == that.line;
    }

    @Override
    public int hashCode() {
        return Objects.hash(severity, message, line);
    }

    @Override
    public String toString() {
        return severity + (line > 0 ? " at line " + line : "") + ": " + message;
    }
}
