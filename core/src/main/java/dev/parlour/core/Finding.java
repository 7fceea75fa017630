package dev.parlour.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A note, warning or error from {@linkplain Game#check checking} or {@linkplain Game#convert converting} a world.
 * Instances are immutable.
 */
public final class Finding {

    /** How serious a finding is. A later release may add severities. */
    public enum Severity {
        /** Useful information, such as the length of the shortest solution. */
        NOTE,
        /** A probable mistake, which does not fail the check. */
        WARNING,
        /** A problem that fails the check. */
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

    /** Returns a finding that gives useful information. */
    public static Finding note(String message) {
        return new Finding(Severity.NOTE, message, 0);
    }

    /** Returns a finding that reports a probable mistake. */
    public static Finding warning(String message) {
        return new Finding(Severity.WARNING, message, 0);
    }

    /** Returns a finding that fails the check. */
    public static Finding error(String message) {
        return new Finding(Severity.ERROR, message, 0);
    }

    /** Returns a copy that refers to a line of the world's text, counted from 1. */
    public Finding atLine(int line) {
        return new Finding(severity, message, line);
    }

    /** Returns the severity. */
    public Severity severity() {
        return severity;
    }

    /** Returns the message, without the file name or line number. */
    public String message() {
        return message;
    }

    /** Returns the line number, or 0 if the finding is about the whole world. */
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
