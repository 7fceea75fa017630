package dev.parlour.city.internal.sniff;

import static dev.parlour.city.internal.sniff.Phrases.count;
import static dev.parlour.city.internal.sniff.Phrases.sentence;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes out why several clues prove a box. It first tries to compare two overlapping groups of clues. If that is not
 * enough, it writes a proof by contradiction, with a case split wherever no clue decides a box. So it can explain every
 * provable box.
 */
final class ProofWriter {
    /** Two counts with boxes in common. */
    private record Pair(TrapCount giver, TrapCount taker) {
        /** Returns the traps that the first count forces into the shared boxes, minus those that the second needs. */
        int surplus() {
            return giver.forcedInto(taker) - taker.missing();
        }

        List<Clue> clues() {
            return giver.plus(taker).clues();
        }

        String forces() {
            return giver + " " + giver.conjugate("force") + " " + count(giver.forcedInto(taker), "trap")
                    + " into the boxes shared with " + taker + ", which ";
        }
    }

    /** Boxes that are settled, and why. */
    private record Step(String because, List<Clue> clues, BitSet boxes, boolean areTraps) {}

    /** Sentences that end in a contradiction, and the traps and cheese that they may depend on. */
    private record Refutation(List<String> sentences, BitSet traps, BitSet cheese) {
        static Refutation of(String words, List<Clue> clues, boolean usesTraps, boolean usesCheese) {
            BitSet covered = new BitSet();
            clues.forEach(clue -> IntStream.of(clue.unknown).forEach(covered::set));
            return new Refutation(
                    List.of(sentence(words)), usesTraps ? covered : new BitSet(), usesCheese ? covered : new BitSet());
        }

        BitSet uses(boolean areTraps) {
            return areTraps ? traps : cheese;
        }

        Refutation then(Refutation next) {
            return new Refutation(
                    Stream.concat(sentences.stream(), next.sentences.stream()).toList(),
                    union(traps, next.traps),
                    union(cheese, next.cheese));
        }

        private static BitSet union(BitSet one, BitSet other) {
            BitSet both = (BitSet) one.clone();
            both.or(other);
            return both;
        }
    }

    private final Puzzle puzzle;

    ProofWriter(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    /** Returns the sentences by which these clues prove a box. The last one ends with what the box is. */
    List<String> prove(List<Clue> clues, int box, boolean isTrap) {
        List<TrapCount> counts = clues.stream().map(TrapCount::of).toList();
        String verdict = verdict(only(box), isTrap);
        Optional<Step> direct =
                comparisons(pairs(counts)).filter(step -> step.boxes().get(box)).findFirst();
        if (direct.isPresent()) {
            return List.of(sentence(direct.get().because() + ", so " + verdict));
        }
        List<String> sentences = new ArrayList<>(List.of("Suppose " + verdict(only(box), !isTrap) + "."));
        sentences.addAll(refute(given(counts, only(box), !isTrap)).sentences());
        sentences.add("That can't be, so " + verdict + ".");
        return sentences;
    }

    /** Derives a contradiction from counts that no layout fits, leaving out the steps that it does not need. */
    private Refutation refute(List<TrapCount> counts) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        for (TrapCount one : counts) {
            if (one.missing() < 0 || one.missing() > one.size()) {
                boolean isOver = one.missing() < 0;
                String fault = "then " + one + " has too " + (isOver ? "many" : "few") + " traps";
                return Refutation.of(fault, one.clues(), isOver, !isOver);
            }
        }
        Optional<Step> plain = counts.stream()
                .filter(one -> one.size() > 0 && (one.missing() == 0 || one.missing() == one.size()))
                .map(one -> new Step(
                        one + (one.missing() == 0 ? " is met" : " needs every box left"),
                        one.clues(),
                        one.boxes(),
                        one.missing() > 0))
                .findFirst();
        if (plain.isPresent()) {
            return follow(plain.get(), counts);
        }
        List<Pair> pairs = pairs(counts);
        for (Pair pair : pairs) {
            if (pair.surplus() > 0) {
                String fault = pair.forces() + pair.taker().conjugate("need") + " only "
                        + pair.taker().missing();
                return Refutation.of("then " + fault, pair.clues(), true, true);
            }
        }
        return comparisons(pairs).findFirst().map(step -> follow(step, counts)).orElseGet(() -> byCases(counts));
    }

    private Refutation follow(Step step, List<TrapCount> counts) {
        Refutation rest = refute(given(counts, step.boxes(), step.areTraps()));
        BitSet used = (BitSet) step.boxes().clone();
        used.and(rest.uses(step.areTraps()));
        if (used.isEmpty()) {
            return rest;
        }
        boolean isComparison = step.clues().size() > 1;
        String words = "then " + step.because() + ", so " + verdict(used, step.areTraps());
        return Refutation.of(words, step.clues(), isComparison || !step.areTraps(), isComparison || step.areTraps())
                .then(rest);
    }

    /** Splits into two cases, trap and cheese, on the box that the most clues cover. */
    private Refutation byCases(List<TrapCount> counts) {
        int box = counts.stream()
                .flatMap(one -> one.boxes().stream().boxed())
                .max(Comparator.comparingLong(square ->
                        counts.stream().filter(one -> one.boxes().get(square)).count()))
                .orElseThrow();
        List<Refutation> cases = new ArrayList<>();
        for (boolean isTrap : List.of(true, false)) {
            Refutation rest = refute(given(counts, only(box), isTrap));
            if (!rest.uses(isTrap).get(box)) {
                return rest;
            }
            String words = (isTrap ? "now try a trap at " : "that fails, so try cheese at ") + puzzle.square(box);
            cases.add(Refutation.of(words, List.of(), false, false).then(rest));
        }
        return cases.get(0).then(cases.get(1));
    }

    /** Returns the steps where one count supplies all the traps of another, which decides their unshared boxes. */
    private static Stream<Step> comparisons(List<Pair> pairs) {
        return pairs.stream()
                .filter(pair -> pair.surplus() == 0)
                .flatMap(pair -> {
                    TrapCount giver = pair.giver();
                    TrapCount taker = pair.taker();
                    String isMet = pair.forces() + taker.conjugate("need") + " no more";
                    String isShort = giver + " " + giver.needs() + ", but " + taker + " " + taker.conjugate("allow")
                            + " only " + taker.missing() + " in the boxes that they share";
                    return Stream.of(
                            new Step(isMet, pair.clues(), taker.outside(giver.boxes()), false),
                            new Step(isShort, pair.clues(), giver.outside(taker.boxes()), true));
                })
                .filter(step -> !step.boxes().isEmpty());
    }

    /** Returns every pair of overlapping counts or sums of counts, those with the fewest clues first. */
    private static List<Pair> pairs(List<TrapCount> counts) {
        List<TrapCount> sums = new ArrayList<>();
        for (TrapCount one : counts) {
            if (one.size() > 0) {
                // Among very many clues there would be too many sums to try.
                List<TrapCount> earlier = counts.size() > Prover.LARGEST_GROUP ? List.of() : List.copyOf(sums);
                sums.add(one);
                earlier.stream()
                        .filter(sum -> !sum.boxes().intersects(one.boxes()))
                        .forEach(sum -> sums.add(sum.plus(one)));
            }
        }
        return sums.stream()
                .flatMap(giver -> sums.stream()
                        .filter(taker -> giver.boxes().intersects(taker.boxes())
                                && giver.clues().stream().noneMatch(taker.clues()::contains))
                        .map(taker -> new Pair(giver, taker)))
                .filter(pair -> pair.surplus() >= 0)
                .sorted(Comparator.comparingInt(pair -> pair.clues().size()))
                .toList();
    }

    private static List<TrapCount> given(List<TrapCount> counts, BitSet settled, boolean areTraps) {
        return counts.stream().map(one -> one.given(settled, areTraps)).toList();
    }

    private String verdict(BitSet boxes, boolean areTraps) {
        return Phrases.verdict(puzzle.squares(boxes.stream()), areTraps);
    }

    private static BitSet only(int box) {
        BitSet one = new BitSet();
        one.set(box);
        return one;
    }
}
