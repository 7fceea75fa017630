package dev.parlour.core;

import java.util.Collections;
import java.util.List;

/**
 * A seeded random number generator that gives the same numbers on every JDK and in every release.
 *
 * <p>Use it for all randomness in a game, so that undo and saves can replay commands. Its whole
 * {@linkplain #state state} is one {@code long}, which is easy to store in a snapshot. The algorithm is SplitMix64, so
 * consecutive seeds give unrelated sequences. Instances are mutable and are not thread-safe.
 */
public final class Dice {
    private long state;

    private Dice(long state) {
        this.state = state;
    }

    /** Returns a generator that starts from a seed, or continues from an earlier {@link #state()}. */
    public static Dice of(long seed) {
        return new Dice(seed);
    }

    /** Returns the generator's current state, which {@link #of} can restore. */
    public long state() {
        return state;
    }

    /** Returns a uniformly distributed {@code long}. */
    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }

    /**
     * Returns a number from 0 (inclusive) to {@code bound} (exclusive).
     *
     * @throws IllegalArgumentException if the bound is not positive
     */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("The bound must be positive, not " + bound);
        }
        // 63 bits against at most 31: the remainder's bias is below one in four billion.
        return (int) ((nextLong() >>> 1) % bound);
    }

    /**
     * Returns a random element of a list.
     *
     * @throws IllegalArgumentException if the list is empty
     */
    public <T> T pick(List<T> from) {
        return from.get(nextInt(from.size()));
    }

    /** Shuffles a list in place. */
    public void shuffle(List<?> list) {
        for (int last = list.size() - 1; last > 0; last--) {
            Collections.swap(list, last, nextInt(last + 1));
        }
    }
}
