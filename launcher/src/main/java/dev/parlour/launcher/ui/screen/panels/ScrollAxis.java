package dev.parlour.launcher.ui.screen.panels;

import java.util.List;
import java.util.stream.Stream;

/** The scroll position along one axis. */
final class ScrollAxis {
    private long start;
    private long size = 1;
    private long whole = 1;
    private boolean placed;

    /** Scrolls just enough to keep a position {@code margin} from the edges. A long jump or a resize centres it. */
    void follow(long position, long margin, long size, long whole) {
        placed &= this.size == Math.max(1, size);
        this.size = Math.max(1, size);
        this.whole = whole;
        if (!placed || position < start - this.size / 2 || position > start + this.size * 3 / 2) {
            start = position - this.size / 2;
            placed = true;
        }
        long kept = Math.min(margin, (this.size - 1) / 2);
        start = clamp(start, position + kept + 1 - this.size, position - kept);
        start = clamp(start, 0, Math.max(0, whole - this.size));
    }

    /** Makes the next {@link #follow} centre its position. */
    void recentre() {
        placed = false;
    }

    long start() {
        return start;
    }

    /** Returns the visible length. */
    int shown() {
        return (int) Math.min(size, whole);
    }

    boolean scrolls() {
        return whole > size;
    }

    static List<ArrowKey> beyond(ScrollAxis across, ScrollAxis down) {
        return Stream.of(ArrowKey.values())
                .filter(arrow -> across.hasMore(arrow.across) || down.hasMore(arrow.down))
                .toList();
    }

    private boolean hasMore(int direction) {
        return direction < 0 ? start > 0 : (direction > 0 && start + size < whole);
    }

    static long clamp(long value, long least, long most) {
        return Math.max(least, Math.min(most, value));
    }
}
