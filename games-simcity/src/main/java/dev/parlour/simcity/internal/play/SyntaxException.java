package dev.parlour.simcity.internal.play;

/** A line cannot be understood, as opposed to one that is understood and refused. */
public final class SyntaxException extends Exception {
    private static final long serialVersionUID = 1L;

    public SyntaxException(String message) {
        super(message);
    }
}
