package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Square;
import java.util.List;

/** One step of an explanation: the clues that it uses, the boxes that they prove, and the argument in sentences. */
record Deduction(List<Clue> clues, List<Square> boxes, boolean areTraps, List<String> sentences) {
    static List<String> sentencesOf(List<Deduction> steps) {
        return steps.stream().flatMap(step -> step.sentences().stream()).toList();
    }
}
