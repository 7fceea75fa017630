package dev.parlour.core.internal.catalog;

/** Why a file, or a part of it, was left out of the catalog. The cause and the fix are sentences. */
public record Problem(String source, String cause, String fix) {

    /** Returns the file, the cause and the fix in one line. */
    @Override
    public String toString() {
        return (source + ": " + cause + " " + fix).replaceAll("\\s*\\R\\s*", " ");
    }
}
