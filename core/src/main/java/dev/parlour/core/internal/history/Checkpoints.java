package dev.parlour.core.internal.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Decides when to take a snapshot to shorten replays, and which snapshots to keep. */
final class Checkpoints {
    private static final int MOST = 24;
    /** A save holds them all, and must stay well within its own limit. */
    private static final long MOST_CHARACTERS = 40_000_000;

    private static final int MOST_ENTRIES_APART = 1000;
    private static final int REPLAY_PER_SNAPSHOT = 8;
    private static final long NEGLIGIBLE_NANOS = 5_000_000;
    private static final long QUICK_UNDO_NANOS = 50_000_000;

    private final NavigableMap<Integer, Checkpoint> byPosition = new TreeMap<>();
    private final long mostCharacters =
            Math.min(MOST_CHARACTERS, Runtime.getRuntime().maxMemory() / 8);
    private long snapshotNanos;
    private long replayNanos;
    private int replayEntries;

    /** Adds one entry to the cost of a replay, and returns whether a snapshot is now worthwhile. */
    boolean isDueAfter(long entryNanos) {
        replayNanos += entryNanos;
        replayEntries++;
        return replayEntries >= MOST_ENTRIES_APART
                || replayNanos > Math.max(NEGLIGIBLE_NANOS, REPLAY_PER_SNAPSHOT * snapshotNanos);
    }

    /** Returns whether to take a snapshot where an undo would land, so that it costs little more than reading one. */
    boolean isDueBeforeStep() {
        return replayNanos > Math.max(QUICK_UNDO_NANOS, snapshotNanos / 3);
    }

    /** Resets the replay cost, after the state was loaded from a snapshot or started again. */
    void resetCost() {
        replayNanos = 0;
        replayEntries = 0;
    }

    /** Adds a checkpoint, in place of the one before it if no undo could land between the two. */
    void add(Checkpoint checkpoint, long tookNanos, IntPredicate startsStep) {
        Integer earlier = byPosition.lowerKey(checkpoint.position());
        if (earlier != null
                && earlier > 0
                && IntStream.range(earlier, checkpoint.position()).noneMatch(startsStep)) {
            byPosition.remove(earlier);
        }
        byPosition.put(checkpoint.position(), checkpoint);
        snapshotNanos = tookNanos;
        resetCost();
        while (byPosition.size() > MOST || (byPosition.size() > 2 && characters() > mostCharacters)) {
            byPosition.remove(leastUseful());
        }
    }

    Optional<Checkpoint> atOrBefore(int position) {
        return Optional.ofNullable(byPosition.floorEntry(position)).map(Map.Entry::getValue);
    }

    /** Returns those after the journal's start, oldest first. */
    List<Checkpoint> all() {
        return List.copyOf(byPosition.tailMap(0, false).values());
    }

    void dropAfter(int position) {
        byPosition.tailMap(position, false).clear();
    }

    private long characters() {
        return byPosition.values().stream()
                .mapToLong(checkpoint -> checkpoint.text().length())
                .sum();
    }

    /**
     * Chooses the checkpoint whose removal leaves the smallest gap for its age, so that older gaps are wider. The
     * oldest is always kept, because it may be all that remains of a game played under earlier rules.
     */
    private int leastUseful() {
        List<Integer> positions = new ArrayList<>(byPosition.keySet());
        int newest = byPosition.lastKey();
        int least = positions.get(1);
        double smallest = Double.MAX_VALUE;
        for (int i = 1; i + 1 < positions.size(); i++) {
            double gap = (positions.get(i + 1) - positions.get(i - 1)) / (double) (newest - positions.get(i));
            if (gap < smallest) {
                smallest = gap;
                least = positions.get(i);
            }
        }
        return least;
    }
}
