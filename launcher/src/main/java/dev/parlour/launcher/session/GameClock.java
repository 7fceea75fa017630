package dev.parlour.launcher.session;

import com.google.common.base.Preconditions;
import com.google.common.base.Ticker;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Decides when a game's clock command is due. The clock starts paused, and never catches up on missed ticks. Ticks are
 * played in batches called beats, with one frame for each beat, so a fast clock does not draw every tick.
 */
public final class GameClock {
    /** The multiples of a game's normal speed that a player can choose. */
    public static final List<Integer> SPEEDS = List.of(1, 3, 10);

    private static final long MIN_BEAT_MILLIS = 120;
    private static final int MAX_TICKS_PER_BEAT = 20;

    /**
     * The clock when a frame was made. While it runs, a front end draws the frame, waits until the beat is due, and
     * calls {@link GameSession#advance}. So a game never runs ahead of its screen, or on without one.
     *
     * @param beatMillis the time from one beat to the next
     * @param dueInMillis the time until the next beat
     */
    public record Reading(boolean isRunning, int speed, long beatMillis, long dueInMillis) {

        /** Returns the next speed, wrapping around after the last. */
        public int nextSpeed() {
            return SPEEDS.get((SPEEDS.indexOf(speed) + 1) % SPEEDS.size());
        }
    }

    private final Ticker ticker;
    private boolean isRunning;
    private int speed = SPEEDS.get(0);
    private long dueMillis;

    GameClock(Ticker ticker) {
        this.ticker = ticker;
    }

    void set(boolean running, int newSpeed) {
        Preconditions.checkArgument(SPEEDS.contains(newSpeed), "There is no speed %s", newSpeed);
        isRunning = running;
        speed = newSpeed;
        dueMillis = now();
    }

    void pause() {
        isRunning = false;
    }

    /** Returns how many ticks to play now, and schedules the next beat. There are none before a beat is due. */
    int takeDueTicks(Duration period) {
        if (!isRunning || now() < dueMillis) {
            return 0;
        }
        dueMillis = now() + beatMillis(period);
        return ticksPerBeat(period);
    }

    Reading read(Duration period) {
        return new Reading(isRunning, speed, beatMillis(period), Math.max(0, dueMillis - now()));
    }

    private int ticksPerBeat(Duration period) {
        return (int) Math.min(MAX_TICKS_PER_BEAT, Math.ceil((double) MIN_BEAT_MILLIS * speed / period.toMillis()));
    }

    private long beatMillis(Duration period) {
        return period.toMillis() * ticksPerBeat(period) / speed;
    }

    private long now() {
        return TimeUnit.NANOSECONDS.toMillis(ticker.read());
    }
}
