package dev.parlour.launcher.session;

import com.google.common.base.Ticker;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The one thread that calls into an open game. Jobs run in the order given. It is a daemon, so a game that never
 * returns does not keep the JVM up.
 */
public final class GameThread {
    private static final long BUSY_MILLIS = 200;

    /** How long a game may take to respond to an interrupt. */
    public static final long STUCK_MILLIS = 1000;

    /** The state of the running job. */
    public enum Phase {
        IDLE,
        /** Started too recently to show a busy indicator. */
        QUICK,
        BUSY,
        /** Interrupted a moment ago. */
        STOPPING,
        /** Still running long after an interrupt. */
        STUCK
    }

    /** A phase, and how long the job has run or has been interrupted. */
    public record Activity(Phase phase, long millis) {}

    private final Ticker ticker;
    private final ExecutorService executor = Executors.newSingleThreadExecutor(loop -> {
        Thread thread = new Thread(loop, "game");
        thread.setDaemon(true);
        return thread;
    });

    private final Set<CompletableFuture<?>> waiting = ConcurrentHashMap.newKeySet();
    private @Nullable Thread running;
    private long sinceNanos;
    private boolean isInterrupted;

    public GameThread(Ticker ticker) {
        this.ticker = ticker;
    }

    /** Queues a job, or throws {@link RejectedExecutionException} after {@link #shutDown}. */
    @SuppressWarnings("CollectionUndefinedEquality") // A future is equal only to itself.
    public <T> CompletableFuture<T> submit(Callable<T> job) {
        CompletableFuture<T> result = new CompletableFuture<>();
        waiting.add(result);
        var unused = result.whenComplete((value, thrown) -> waiting.remove(result));
        executor.execute(() -> {
            setRunning(Thread.currentThread());
            try {
                T value = job.call();
                setRunning(null);
                result.complete(value);
            } catch (Throwable thrown) {
                setRunning(null);
                result.completeExceptionally(thrown);
            }
        });
        return result;
    }

    /** Interrupts the running job, if there is one. */
    public synchronized void interrupt() {
        if (running != null) {
            running.interrupt();
            sinceNanos = isInterrupted ? sinceNanos : ticker.read();
            isInterrupted = true;
        }
    }

    synchronized Activity activity() {
        if (running == null) {
            return new Activity(Phase.IDLE, 0);
        }
        long millis = TimeUnit.NANOSECONDS.toMillis(ticker.read() - sinceNanos);
        if (isInterrupted) {
            return new Activity(millis < STUCK_MILLIS ? Phase.STOPPING : Phase.STUCK, millis);
        }
        return new Activity(millis < BUSY_MILLIS ? Phase.QUICK : Phase.BUSY, millis);
    }

    /** Lets the thread end once its queue is empty. */
    public void shutDown() {
        executor.shutdown();
    }

    /** Fails every job that has not ended. */
    void abandon(RuntimeException cause) {
        executor.shutdownNow();
        waiting.forEach(job -> job.completeExceptionally(cause));
    }

    /** Shares a monitor with {@link #interrupt}, so that no interrupt is left over for the next job. */
    private synchronized void setRunning(@Nullable Thread thread) {
        running = thread;
        sinceNanos = ticker.read();
        isInterrupted = false;
        Thread.interrupted();
    }
}
