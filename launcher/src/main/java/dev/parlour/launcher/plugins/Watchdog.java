package dev.parlour.launcher.plugins;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a jar's code under a time limit. One thread serves all calls, until a call hangs and keeps it. */
final class Watchdog {
    private final Duration limit;
    private ExecutorService worker = newWorker();

    Watchdog(Duration limit) {
        this.limit = limit;
    }

    Duration limit() {
        return limit;
    }

    /** Returns what the call returns. A call that takes too long is interrupted and, as that may not stop it, left. */
    synchronized <T> T call(ClassLoader context, Duration allowed, Callable<T> call)
            throws ExecutionException, TimeoutException {
        Future<T> result = worker.submit(() -> {
            Thread.currentThread().setContextClassLoader(context);
            try {
                return call.call();
            } finally {
                Thread.currentThread().setContextClassLoader(null);
            }
        });
        try {
            // The verdict on a jar is remembered, so an interrupt of the caller must not decide it.
            return Objects.requireNonNull(
                    Uninterruptibles.getUninterruptibly(result, allowed.toNanos(), TimeUnit.NANOSECONDS));
        } catch (TimeoutException e) {
            worker.shutdownNow();
            worker = newWorker();
            throw e;
        }
    }

    private static ExecutorService newWorker() {
        return Executors.newSingleThreadExecutor(task -> {
            Thread thread = new Thread(task, "plugin-loading");
            thread.setDaemon(true);
            return thread;
        });
    }
}
