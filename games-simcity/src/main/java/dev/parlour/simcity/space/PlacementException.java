package dev.parlour.simcity.space;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Thrown when a game space rejects a change, which leaves it unchanged. The message is written for the player. */
public final class PlacementException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient @Nullable Item obstacle;

    PlacementException(String message, @Nullable Item obstacle) {
        super(message);
        this.obstacle = obstacle;
    }

    /** Returns the item in the way, if that is the reason. Of several, it is the one with the lowest number. */
    public Optional<Item> obstacle() {
        return Optional.ofNullable(obstacle);
    }
}
