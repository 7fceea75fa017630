package dev.parlour.city.internal.sniff;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The number of traps in a set of boxes, from one clue or from the sum of several that share no box. */
record TrapCount(List<Clue> clues, BitSet boxes, int missing) {
    static TrapCount of(Clue clue) {
        BitSet boxes = new BitSet();
        IntStream.of(clue.unknown).forEach(boxes::set);
        return new TrapCount(List.of(clue), boxes, clue.missing);
    }

    int size() {
        return boxes.cardinality();
    }

    TrapCount plus(TrapCount other) {
        BitSet both = (BitSet) boxes.clone();
        both.or(other.boxes);
        return new TrapCount(
                Stream.concat(clues.stream(), other.clues.stream()).toList(), both, missing + other.missing);
    }

    /** Returns its boxes that are not among these. */
    BitSet outside(BitSet others) {
        BitSet rest = (BitSet) boxes.clone();
        rest.andNot(others);
        return rest;
    }

    /** Returns what is left of it once some boxes are settled. */
    TrapCount given(BitSet settled, boolean areTraps) {
        BitSet rest = outside(settled);
        return new TrapCount(clues, rest, missing - (areTraps ? size() - rest.cardinality() : 0));
    }

    /** Returns how many of its traps must lie in the boxes that it shares with another. */
    int forcedInto(TrapCount other) {
        return missing - outside(other.boxes).cardinality();
    }

    /** Returns a verb in the form that agrees with it. */
    String conjugate(String verb) {
        return verb + (clues.size() == 1 ? "s" : "");
    }

    /** Returns what it needs, such as {@code needs 2 more traps}. */
    String needs() {
        String more = clues.stream().mapToInt(clue -> clue.number).sum() > missing ? "more " : "";
        return conjugate("need") + " " + Phrases.count(missing, more + "trap");
    }

    @Override
    public String toString() {
        return Phrases.list(clues);
    }
}
