package dev.parlour.core.internal.catalog;

/** Explains why a file, or part of one, was excluded from the catalog. The cause and the fix are full sentences. */
public record Problem(String source, String cause, String fix) {

    /** Returns the file, the cause and the fix in one line. */
    @Override
    public String toString() {
        return (source + ": " + cause + " " + fix).replaceAll("\\s*\\R\\s*", " ");
    }
}
