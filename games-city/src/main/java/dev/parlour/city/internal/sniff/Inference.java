package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.sniff.Puzzle.Clue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What some clues prove when they are taken together: the boxes that every layout which fits them agrees on. */
record Inference(List<Clue> clues, long cheese, long traps) {

    /** No group of four clues comes near this. A larger one that does is said to prove nothing. */
    private static final int MAX_TRIES = 3_000_000;

    static Inference of(List<Clue> clues) {
        return new Search(clues).run();
    }

    /** Hands over each inference that proves something from exactly so many of the clues, and any that are free. */
    static void fromGroups(List<Clue> clues, int size, List<Clue> free, Consumer<Inference> found) {
        choose(clues, 0, size + free.size(), new ArrayList<>(free), found);
    }

    boolean provesAnything() {
        return (cheese | traps) != 0;
    }

    private static void choose(List<Clue> clues, int from, int size, List<Clue> group, Consumer<Inference> found) {
        if (group.size() == size) {
            Inference inference = isConnected(group) ? of(List.copyOf(group)) : new Inference(List.of(), 0, 0);
            if (inference.provesAnything()) {
                found.accept(inference);
            }
            return;
        }
        for (int next = from; next < clues.size(); next++) {
            group.add(clues.get(next));
            choose(clues, next + 1, size, group, found);
            group.remove(group.size() - 1);
        }
    }

    /** A group that falls into parts with no box in common proves only what the parts do. */
    private static boolean isConnected(List<Clue> group) {
        long joined = group.get(0).unknown();
        int inside = 0;
        for (int round = 0; round < group.size(); round++) {
            inside = 0;
            for (Clue clue : group) {
                if ((clue.unknown() & joined) != 0) {
                    joined |= clue.unknown();
                    inside++;
                }
            }
        }
        return inside == group.size();
    }

    /** Boxes that the same clues cover are interchangeable, so only the number of traps in each such part is tried. */
    private static final class Search {
        private final List<Clue> clues;
        private final long[] covers;
        private final int[] missing;
        private final long[] parts = new long[Puzzle.MAX_BOXES];
        private int partCount;
        private long mayBeTrap;
        private long mayBeCheese;
        private long all;
        private int tries;

        Search(List<Clue> clues) {
            this.clues = clues;
            covers = new long[clues.size()];
            missing = new int[clues.size()];
            for (int clue = 0; clue < covers.length; clue++) {
                covers[clue] = clues.get(clue).unknown();
                missing[clue] = clues.get(clue).missing();
                split(covers[clue]);
            }
        }

        Inference run() {
            fill(0, all, 0, 0);
            return tries > MAX_TRIES
                    ? new Inference(clues, 0, 0)
                    : new Inference(clues, all & ~mayBeTrap, all & ~mayBeCheese);
        }

        private void split(long covered) {
            for (int part = partCount - 1; part >= 0; part--) {
                if ((parts[part] & covered) != 0 && (parts[part] & ~covered) != 0) {
                    parts[partCount++] = parts[part] & ~covered;
                    parts[part] &= covered;
                }
            }
            if ((covered & ~all) != 0) {
                parts[partCount++] = covered & ~all;
            }
            all |= covered;
        }

        private void fill(int index, long unfilled, long withTraps, long withCheese) {
            if (index == partCount) {
                mayBeTrap |= withTraps;
                mayBeCheese |= withCheese;
                return;
            }
            long part = parts[index];
            int size = Long.bitCount(part);
            int fewest = 0;
            int most = size;
            for (int clue = 0; clue < covers.length; clue++) {
                if ((covers[clue] & part) != 0) {
                    fewest = Math.max(fewest, missing[clue] - Long.bitCount(covers[clue] & unfilled & ~part));
                    most = Math.min(most, missing[clue]);
                }
            }
            for (int traps = fewest;
                    traps <= most && (mayBeTrap & mayBeCheese) != all && ++tries <= MAX_TRIES;
                    traps++) {
                place(part, traps);
                fill(
                        index + 1,
                        unfilled & ~part,
                        withTraps | (traps > 0 ? part : 0),
                        withCheese | (traps < size ? part : 0));
                place(part, -traps);
            }
        }

        private void place(long part, int traps) {
            for (int clue = 0; clue < covers.length; clue++) {
                missing[clue] -= (covers[clue] & part) != 0 ? traps : 0;
            }
        }
    }
}
