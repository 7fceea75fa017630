package dev.parlour.simcity.internal.play;

import java.util.Locale;

/**
 * A city would have more items than fit in the heap. Unlike a {@link RefusedException} it depends on the computer, so a
 * world file must stop loading: skipping the line would give a different city on each computer.
 */
public final class NotEnoughMemoryException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The heap for one item: its objects, its index entries, and its lines in the world file and in a snapshot. */
    private static final long BYTES_PER_ITEM = 400;

    /** An undo or a check builds a second copy of the city. */
    private static final long COPIES_ADVISED = 2;

    private NotEnoughMemoryException(String message) {
        super(message);
    }

    /** Throws if so many items cannot fit in this JVM's heap, which would otherwise take minutes to run out. */
    public static void check(long items) {
        check(items, Runtime.getRuntime().maxMemory());
    }

    static void check(long items, long heapBytes) {
        long needed = items * BYTES_PER_ITEM;
        if (needed > heapBytes) {
            throw new NotEnoughMemoryException(String.format(
                    Locale.ROOT,
                    "A city of %,d items does not fit in the %d MB that Java may use. Use fewer items, or give Java"
                            + " more memory by setting JAVA_TOOL_OPTIONS=-Xmx%dg.",
                    items,
                    heapBytes >> 20,
                    ((COPIES_ADVISED * needed) >> 30) + 1));
        }
    }
}
