package dev.parlour.launcher.ui.screen;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.parlour.launcher.system.Failure;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The one thread that calls into a game. Its methods are for the screen's thread, which it never blocks. */
final class Worker<T> implements AutoCloseable {
    private static final long BUSY_MILLIS = 200;
    private static final long STUCK_MILLIS = 1000;

    /** How the oldest job is getting on. */
    enum Pace {
        IDLE,
        /** Too young to be worth telling. */
        QUICK,
        BUSY,
        /** Interrupted a moment ago. */
        STOPPING,
        /** It pays no heed to the interrupt. */
        STUCK
    }

    private final class Job extends FutureTask<T> {
        final boolean isBackground;

        Job(Callable<T> work, boolean isBackground) {
            super(work);
            this.isBackground = isBackground;
        }

        @Override
        protected void done() {
            whenDone.run();
        }
    }

    private final Runnable whenDone;
    private final Deque<Job> jobs = new ArrayDeque<>();
    private final ExecutorService executor = Executors.newSingleThreadExecutor(this::newThread);
    private volatile @Nullable Thread thread;
    private long since;
    private boolean interrupted;

    Worker(Runnable whenDone) {
        this.whenDone = whenDone;
    }

    /** Queues work whose result decides what the next key means. */
    void submit(Callable<T> work) {
        queue(new Job(work, false));
    }

    /** Queues work that the player can type through. */
    void submitInBackground(Callable<T> work) {
        queue(new Job(work, true));
    }

    boolean holdsKeysUp() {
        return jobs.stream().anyMatch(job -> !job.isBackground);
    }

    Pace pace() {
        if (jobs.isEmpty()) {
            return Pace.IDLE;
        }
        if (interrupted) {
            return millis() < STUCK_MILLIS ? Pace.STOPPING : Pace.STUCK;
        }
        return millis() < BUSY_MILLIS ? Pace.QUICK : Pace.BUSY;
    }

    /** Returns how long the oldest job has run, or has been interrupted. */
    long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - since);
    }

    void interrupt() {
        Thread running = thread;
        if (running != null && !jobs.isEmpty() && !jobs.element().isDone()) {
            running.interrupt();
            since = System.nanoTime();
            interrupted = true;
        }
    }

    /** Takes the result of the oldest job if it is done, or throws what that threw. */
    Optional<T> finished() throws Failure {
        if (jobs.isEmpty() || !jobs.element().isDone()) {
            return Optional.empty();
        }
        restartWatch();
        try {
            return Optional.of(jobs.remove().get());
        } catch (ExecutionException e) {
            Throwable cause = requireNonNull(e.getCause());
            Throwables.throwIfInstanceOf(cause, Failure.class);
            Throwables.throwIfUnchecked(cause);
            throw new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    /** Lets the thread end once its queue is empty. A stuck one is left behind, and does not keep the JVM up. */
    @Override
    public void close() {
        executor.shutdown();
    }

    private void queue(Job job) {
        if (jobs.isEmpty()) {
            restartWatch();
        }
        jobs.add(job);
        executor.execute(job);
    }

    private void restartWatch() {
        since = System.nanoTime();
        interrupted = false;
    }

    private Thread newThread(Runnable loop) {
        Thread made = new Thread(loop, "game");
        made.setDaemon(true);
        thread = made;
        return made;
    }
}
