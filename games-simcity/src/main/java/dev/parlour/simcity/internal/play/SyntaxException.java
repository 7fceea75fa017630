package dev.parlour.simcity.internal.play;

/** A line cannot be parsed. A line that parses but breaks a rule causes a {@link RefusedException} instead. */
public final class SyntaxException extends Exception {
    private static final long serialVersionUID = 1L;

    public SyntaxException(String message) {
        super(message);
    }
}
