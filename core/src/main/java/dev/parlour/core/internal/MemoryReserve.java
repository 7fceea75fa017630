package dev.parlour.core.internal;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Memory that is set aside, so that there is room to name a plugin that has used up all the rest. */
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

    /** Sets the memory aside, unless it already is or memory is still short. */
    public static void keep() {
        Runtime runtime = Runtime.getRuntime();
        if (RESERVE.get() == null && runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory() > 8L * BYTES) {
            RESERVE.set(new byte[BYTES]);
        }
    }

    /** Gives the memory up, because code of this loader has run out. It allocates nothing. */
    public static void release(ClassLoader plugin) {
        RESERVE.set(null);
        LAST_EXHAUSTED_BY.set(plugin.getName());
    }

    /** Returns the name of the loader whose code last ran out of memory. */
    public static @Nullable String lastExhaustedBy() {
        return LAST_EXHAUSTED_BY.get();
    }
}
