package dev.parlour.launcher.system;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** What the user asked for can't be done. The message names the cause and the fix, in whole sentences. */
public final class Failure extends Exception {
    private static final long serialVersionUID = 1L;

    private final int exitStatus;

    /** Reports a bad file or a failed check. */
    public Failure(String message) {
        this(message, 1);
    }

    private Failure(String message, int exitStatus) {
        super(message);
        this.exitStatus = exitStatus;
    }

    /** Reports a command line that makes no sense. */
    public static Failure wrongUsage(String message) {
        return new Failure(message, 2);
    }

    /** Returns why a file could not be used, as a sentence that leaves out its path. */
    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "There is no such file.";
        }
        if (e instanceof AccessDeniedException) {
            return "Permission is denied.";
        }
        String reason = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
        String text = reason == null ? e.getClass().getSimpleName() : reason;
        return text.endsWith(".") ? text : text + ".";
    }

    public int exitStatus() {
        return exitStatus;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
