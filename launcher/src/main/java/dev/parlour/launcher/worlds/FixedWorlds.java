package dev.parlour.launcher.worlds;

import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Inject;
import java.time.Duration;

/**
 * Finds out whether a world is the same for every seed, which no game declares. It starts the world with a second seed
 * and compares the two states. In any doubt the answer is no, so a seed that matters is never hidden.
 */
public final class FixedWorlds {
    /** A world that took longer than this to start is not started twice. */
    private static final long LONGEST_START_NANOS = Duration.ofSeconds(2).toNanos();

    @Inject
    FixedWorlds() {}

    /** Returns whether the seed of a play that has just started makes no difference. */
    public boolean isFixed(Playthrough play, WorldSource source, long startNanos) {
        GameSetup setup = play.setup();
        GameSetup other = new GameSetup(setup.entry(), setup.worldText(), setup.seed() + 1);
        try {
            // A view may fill a cache in its state, so the second state is looked at as the first has been.
            return startNanos < LONGEST_START_NANOS
                    && source.open(other.entry(), other.seed()).text().equals(other.worldText())
                    && new StateComparison()
                            .areAlike(play.state(), Playthrough.start(other).state());
        } catch (Failure | InvalidWorldException | ReflectiveOperationException | RuntimeException | LinkageError e) {
            return false;
        }
    }
}
