package dev.parlour.core.internal;

import org.jspecify.annotations.Nullable;

/** Code from a jar threw, returned null or broke its contract. The message is one sentence, fit for a player. */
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
