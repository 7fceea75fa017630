package dev.parlour.launcher.plugins.loading;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.parlour.core.internal.MemoryReserve;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Runs a jar's code with a timeout. The thread of a call that hangs is abandoned, and later calls get another. */
public final class Watchdog {
    /** Measures the time limit on the system clock. */
    public static final Timer REAL_TIME = Uninterruptibles::getUninterruptibly;

    private final Timer timer;
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "plugin-loading");
        thread.setDaemon(true);
        return thread;
    });

    /** Waits for a result with a timeout. Tests replace it, so that they do not depend on the clock. */
    public interface Timer {
        /** Ignores interrupts, because the result of loading a jar is cached and must not depend on one. */
        <T> @Nullable T await(Future<T> result, Duration allowed) throws ExecutionException, TimeoutException;
    }

    public Watchdog(Timer timer) {
        this.timer = timer;
    }

    /**
     * Returns the result of the call. On a timeout, the call is interrupted and abandoned, since it may ignore the
     * interrupt.
     */
    public <T> T call(ClassLoader context, Duration allowed, Callable<T> call)
            throws ExecutionException, TimeoutException {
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
