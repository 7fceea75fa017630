package dev.parlour.core.internal;

import org.jspecify.annotations.Nullable;

/** Thrown when plugin code throws, returns null or breaks its contract. The message is one sentence for the player. */
public final class GameFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public GameFault(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
