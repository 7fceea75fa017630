package dev.parlour.simcity;

/** A line cannot be understood, as opposed to one that is understood and refused. */
final class MalformedException extends Exception {
    private static final long serialVersionUID = 1L;

    MalformedException(String message) {
        super(message);
    }
}
