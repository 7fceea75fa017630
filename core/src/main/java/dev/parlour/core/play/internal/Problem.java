package dev.parlour.core.play.internal;

/** Why a file, or a part of it, was left out of the catalog. The cause and the cure are sentences. */
public record Problem(String source, String cause, String cure) {

    /** Returns the file, the cause and the cure in one line. */
    @Override
    public String toString() {
        return (source + ": " + cause + " " + cure).replaceAll("\\s*\\R\\s*", " ");
    }
}
