package dev.parlour.simcity.internal.play;

import java.util.function.Supplier;

/** The rules reject a command from a player or a world file. Nothing has changed, and the message says what to do. */
public final class RefusedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public RefusedException(String message) {
        super(message);
    }

    /**
     * Passes typed numbers to the item model, which rejects an impossible position, size or cost with an {@link
     * IllegalArgumentException}. Wrap nothing else in this: anywhere else that exception is a bug.
     */
    public static <T> T ifInvalid(Supplier<T> value) {
        try {
            return value.get();
        } catch (IllegalArgumentException e) {
            throw new RefusedException(String.valueOf(e.getMessage()));
        }
    }
}
