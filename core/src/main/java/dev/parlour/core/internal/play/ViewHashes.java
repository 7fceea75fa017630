package dev.parlour.core.internal.play;

import dev.parlour.core.internal.GameFault;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Remembers the hash of the plain-text view at each journal position that undo can return to. A different view after
 * undo proves that the game is not deterministic.
 */
final class ViewHashes {
    static final String ADVICE = "It may use a clock, a file, or random numbers that don't come from its seed.";

    private static final Logger log = LoggerFactory.getLogger(ViewHashes.class);

    /** A value is empty if the plain view throws there. */
    private final NavigableMap<Integer, Optional<String>> byPosition = new TreeMap<>();

    private final Supplier<String> present;
    private boolean hasWarned;

    /** The supplier hashes the present view, or throws {@link GameFault}. */
    ViewHashes(Supplier<String> present) {
        this.present = present;
    }

    /** Returns the hash of the present view, which is at this position, and remembers it. */
    Optional<String> at(int position) {
        return byPosition.computeIfAbsent(position, unknown -> {
            try {
                return Optional.of(present.get());
            } catch (GameFault fault) {
                log.debug("The view has no plain form here", fault);
                return Optional.empty();
            }
        });
    }

    /** Remembers the view after a move. A fault is thrown only if the view before the move had none. */
    void addAfterMove(int position) {
        if (byPosition.getOrDefault(position - 1, Optional.empty()).isPresent()) {
            byPosition.put(position, Optional.of(present.get()));
        }
    }

    void dropFrom(int position) {
        byPosition.tailMap(position, true).clear();
    }

    /** Compares a rebuilt view with the one remembered, and returns a warning the first time that they differ. */
    Optional<String> checkRebuilt(int position) {
        Optional<String> earlier = Objects.requireNonNullElse(byPosition.remove(position), Optional.<String>empty());
        if (hasWarned || earlier.isEmpty() || at(position).equals(earlier)) {
            return Optional.empty();
        }
        hasWarned = true;
        return Optional.of("Warning: this is not the state that you saw before. The game is not deterministic, so "
                + "undo and saves can't be trusted. " + ADVICE + " Tell its author.");
    }
}
