package dev.parlour.core.internal;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Reserves some heap, so that a plugin that uses up the rest can still be named in an error message. */
public final class MemoryReserve {
    private static final int BYTES = 4 << 20;

    // These are static because the heap belongs to the whole process.
    private static final AtomicReference<byte @Nullable []> RESERVE = new AtomicReference<>();
    private static final AtomicReference<@Nullable String> LAST_EXHAUSTED_BY = new AtomicReference<>();

    static {
        // Looking a class up for the first time takes memory, so do it while there is some.
        release(ClassLoader.getPlatformClassLoader());
        LAST_EXHAUSTED_BY.set(null);
    }

    private MemoryReserve() {}

    /** Allocates the reserve, unless it already exists or memory is still short. */
    public static void keep() {
        Runtime runtime = Runtime.getRuntime();
        if (RESERVE.get() == null && runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory() > 8L * BYTES) {
            RESERVE.set(new byte[BYTES]);
        }
    }

    /** Frees the reserve after code from the given class loader ran out of memory. It allocates nothing. */
    public static void release(ClassLoader plugin) {
        RESERVE.set(null);
        LAST_EXHAUSTED_BY.set(plugin.getName());
    }

    /** Returns the name of the loader whose code last ran out of memory. */
    public static @Nullable String lastExhaustedBy() {
        return LAST_EXHAUSTED_BY.get();
    }
}
