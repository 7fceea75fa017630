package dev.parlour.launcher.plugins.loading;

import dev.parlour.core.internal.MemoryReserve;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Runs a jar's code under a time limit. A call that hangs keeps its thread, and later calls get another. */
public final class Watchdog {
    private final Timer timer;
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "plugin-loading");
        thread.setDaemon(true);
        return thread;
    });

    /** Waits for a call until its time is up. It is the only part of loading that waits on the clock. */
    public interface Timer {
        /** Ignores interrupts: the outcome for a jar is remembered, so an interrupt of the caller must not decide it. */
        <T> @Nullable T await(Future<T> result, Duration allowed) throws ExecutionException, TimeoutException;
    }

    @Inject
    Watchdog(Timer timer) {
        this.timer = timer;
    }

    /** Returns what the call returns. A call that takes too long is interrupted and, as that may not stop it, left. */
    <T> T call(ClassLoader context, Duration allowed, Callable<T> call) throws ExecutionException, TimeoutException {
        Future<T> result = threads.submit(() -> {
            Thread.currentThread().setContextClassLoader(context);
            MemoryReserve.keep();
            try {
                return call.call();
            } catch (Error e) {
                if (e instanceof OutOfMemoryError || e.getCause() instanceof OutOfMemoryError) {
                    MemoryReserve.release(context);
                }
                throw e;
            } finally {
                Thread.currentThread().setContextClassLoader(null);
            }
        });
        try {
            return Objects.requireNonNull(timer.await(result, allowed));
        } catch (TimeoutException e) {
            result.cancel(true);
            throw e;
        }
    }
}
