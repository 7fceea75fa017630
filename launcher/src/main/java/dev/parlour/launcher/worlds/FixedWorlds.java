package dev.parlour.launcher.worlds;

import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.play.Playthrough;
import dev.parlour.launcher.system.Failure;
import jakarta.inject.Inject;
import java.time.Duration;

/**
 * Detects whether a world is the same for every seed, which games do not declare. It starts the world with a second
 * seed and compares the two states. When in doubt it answers no, so a seed that matters is never hidden.
 */
public final class FixedWorlds {
    /** A world that took longer than this to start is not started twice. */
    private static final long MAX_START_NANOS = Duration.ofSeconds(2).toNanos();

    @Inject
    FixedWorlds() {}

    /** Returns whether the seed of a play that has just started makes no difference. */
    public boolean isFixed(Playthrough play, WorldSource source, long startNanos) {
        GameSetup setup = play.setup();
        GameSetup other = new GameSetup(setup.entry(), setup.worldText(), setup.seed() + 1);
        try {
            // Rendering may fill a cache in the state, so the second state is rendered too, by starting a playthrough.
            return startNanos < MAX_START_NANOS
                    && source.open(other.entry(), other.seed()).text().equals(other.worldText())
                    && new StateComparison()
                            .areAlike(play.state(), Playthrough.start(other).state());
        } catch (Failure | InvalidWorldException | ReflectiveOperationException | RuntimeException | LinkageError e) {
            return false;
        }
    }
}
