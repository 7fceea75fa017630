package dev.parlour.core;

import java.util.Collections;
import java.util.List;

/**
 * Chance that can be replayed and stored: its whole state is one {@code long}, and its rolls are the same on every JDK
 * and in every release. Neighbouring seeds give unrelated rolls. The generator is SplitMix64.
 */
public final class Dice {
    private long state;

    private Dice(long state) {
        this.state = state;
    }

    /** Returns dice that start from a seed, or go on from an earlier {@link #state()}. */
    public static Dice of(long seed) {
        return new Dice(seed);
    }

    /** Returns the number to put in a snapshot. */
    public long state() {
        return state;
    }

    /** Returns any {@code long}, each as likely as another. */
    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /** Returns a number from 0 up to, but not including, a positive bound. */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive, not " + bound);
        }
        // 63 bits against at most 31: the remainder's bias is below one in four billion.
        return (int) ((nextLong() >>> 1) % bound);
    }

    /** Returns one element of a list that is not empty. */
    public <T> T pick(List<T> from) {
        return from.get(nextInt(from.size()));
    }

    /** Puts a list in random order. */
    public void shuffle(List<?> list) {
        for (int last = list.size() - 1; last > 0; last--) {
            Collections.swap(list, last, nextInt(last + 1));
        }
    }
}
