package dev.parlour.launcher.ui.screen;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Says when a game's next tick is due. It starts paused, and never catches up on ticks that it has missed. */
final class Clock {
    private boolean running;
    private long due;

    boolean isRunning() {
        return running;
    }

    void toggle() {
        running = !running;
        due = System.nanoTime();
    }

    void pause() {
        running = false;
    }

    long millisToTick() {
        return running ? Math.max(0, TimeUnit.NANOSECONDS.toMillis(due - System.nanoTime())) : Long.MAX_VALUE;
    }

    void ticked(Duration period) {
        due = System.nanoTime() + TimeUnit.NANOSECONDS.convert(period);
    }
}
