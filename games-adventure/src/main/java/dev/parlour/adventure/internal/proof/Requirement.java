package dev.parlour.adventure.internal.proof;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The condition that a move places on the tokens held. It is not modified after its graph is built.
 *
 * @param clauses each is met by any one of its options
 */
record Requirement(BitSet needs, BitSet forbids, Set<List<Option>> clauses) {
    static final int NO_TOKEN = -1;

    /** One token that is held and one that is not. Either may be {@link #NO_TOKEN}. */
    record Option(int has, int lacks) {}

    static Requirement none() {
        return new Requirement(new BitSet(), new BitSet(), new LinkedHashSet<>());
    }

    boolean isMet(BitSet held) {
        return mayBeMet(held, held);
    }

    /** Returns whether it can be met by a player who holds at most some tokens, and at least some others. */
    boolean mayBeMet(BitSet most, BitSet least) {
        return LockGraph.hasAll(most, needs)
                && !forbids.intersects(least)
                && (clauses.isEmpty() || clauses.stream().allMatch(clause -> mayBeMet(clause, most, least)));
    }

    static boolean mayBeMet(List<Option> clause, BitSet most, BitSet least) {
        return clause.stream()
                .anyMatch(option -> (option.has == NO_TOKEN || most.get(option.has))
                        && (option.lacks == NO_TOKEN || !least.get(option.lacks)));
    }

    /** Returns whether gaining a token may stop it from being met. */
    boolean canClose() {
        return !forbids.isEmpty() || !clauses.isEmpty();
    }

    /** Returns the tokens whose gain may stop it from being met. */
    IntStream closers() {
        return IntStream.concat(
                forbids.stream(),
                clauses.stream().flatMap(List::stream).mapToInt(Option::lacks).filter(token -> token != NO_TOKEN));
    }
}
