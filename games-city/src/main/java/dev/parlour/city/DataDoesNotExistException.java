package dev.parlour.city;

/** A row or a column was asked for that the city does not have. */
public class DataDoesNotExistException extends Exception {
    private static final long serialVersionUID = 1L;

    /** Reports what is missing. */
    public DataDoesNotExistException(String message) {
        super(message);
    }
}
