package dev.parlour.simcity.internal.traffic;

import java.util.Arrays;

/** A binary min-heap of longs. {@code PriorityQueue} would box every value in the search's innermost loop. */
final class LongHeap {
    private long[] values = new long[256];
    private int size;

    void clear() {
        size = 0;
    }

    void add(long value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        int at = size++;
        for (; at > 0 && values[(at - 1) / 2] > value; at = (at - 1) / 2) {
            values[at] = values[(at - 1) / 2];
        }
        values[at] = value;
    }

    long remove() {
        long lowest = values[0];
        long last = values[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && values[child + 1] < values[child]) {
                child++;
            }
            if (values[child] >= last) {
                break;
            }
            values[at] = values[child];
            at = child;
        }
        values[at] = last;
        return lowest;
    }
}
