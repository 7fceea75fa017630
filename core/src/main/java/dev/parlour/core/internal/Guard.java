package dev.parlour.core.internal;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Wraps every call into plugin code, and sets the context class loader for it.
 *
 * <p>A call either returns a non-null result, or throws the checked exception that the caller expects, a
 * {@link GameFault}, or a {@link CancellationException} if the thread was interrupted. The interrupt is then cleared.
 */
public final class Guard {
    private static final int LONGEST_DETAIL = 160;

    /** A call into plugin code. */
    @FunctionalInterface
    public interface Call<T> {
        @Nullable
        T run() throws Exception;
    }

    private Guard() {}

    /**
     * Makes a call that has no checked exception.
     *
     * @param owner the provider whose code is run
     * @param what the method, for the message
     */
    public static <T> T call(Object owner, String what, Call<T> call) {
        return call(owner, what, GameFault.class, call);
    }

    /** Makes a call whose contract allows one type of checked exception. */
    public static <T, E extends Exception> T call(Object owner, String what, Class<E> expected, Call<T> call) throws E {
        Thread thread = Thread.currentThread();
        ClassLoader outer = thread.getContextClassLoader();
        thread.setContextClassLoader(owner.getClass().getClassLoader());
        MemoryReserve.keep();
        T result;
        try {
            result = call.run();
        } catch (OutOfMemoryError e) {
            MemoryReserve.release(owner.getClass().getClassLoader());
            throw new GameFault(
                    name(owner, what) + " in " + MemoryReserve.lastExhaustedBy() + " threw " + describe(e) + ".", e);
        } catch (Throwable thrown) {
            if (Thread.interrupted()
                    || thrown instanceof CancellationException
                    || thrown instanceof InterruptedException) {
                throw new CancellationException();
            }
            if (expected.isInstance(thrown)) {
                throw expected.cast(thrown);
            }
            throw thrown instanceof GameFault fault
                    ? fault
                    : new GameFault(name(owner, what) + " threw " + describe(thrown) + ".", thrown);
        } finally {
            thread.setContextClassLoader(outer);
        }
        // A loop that noticed the interrupt may have returned half its work.
        if (Thread.interrupted()) {
            throw new CancellationException();
        }
        if (result == null) {
            throw new GameFault(name(owner, what) + " returned null.", null);
        }
        return result;
    }

    /** Returns a throwable's class name and the start of its message. */
    public static String describe(Throwable thrown) {
        String kind = thrown.getClass().getSimpleName();
        String message = thrown.getMessage();
        String detail =
                message == null ? "" : message.strip().lines().findFirst().orElse("");
        if (detail.length() > LONGEST_DETAIL) {
            detail = detail.substring(0, LONGEST_DETAIL) + "...";
        }
        return detail.isEmpty() ? kind : kind + " (" + detail + ")";
    }

    private static String name(Object owner, String what) {
        String name = owner.getClass().getName();
        return what + " of " + name.substring(name.lastIndexOf('.') + 1);
    }
}
