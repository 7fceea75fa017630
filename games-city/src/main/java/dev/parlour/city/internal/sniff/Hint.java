package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A hint: the next step of the easiest proof of a safe box. The step either flags traps or opens cheese. */
public final class Hint {
    /** The longest page. After word wrapping, it fits the three rows that an 80 by 24 terminal has for a reply. */
    private static final int PAGE_LENGTH = 214;

    private static final String MORE = " Ask again for more.";
    private static final int MAX_NAMED = 8;

    private final List<Deduction> steps;
    private final Deduction last;

    private Hint(List<Deduction> steps) {
        this.steps = steps;
        this.last = steps.get(steps.size() - 1);
    }

    /** Returns the next hint, or empty if the player must guess. */
    static Optional<Hint> find(Reasoning reasoning) {
        List<Deduction> way = reasoning.stepsToSafety();
        List<Deduction> steps = way.stream()
                .filter(Deduction::areTraps)
                .findFirst()
                .map(traps -> way.subList(0, way.indexOf(traps) + 1))
                .orElse(way);
        return steps.isEmpty() ? Optional.empty() : Optional.of(new Hint(steps));
    }

    /** Returns the boxes that it is about: all cheese, or all traps. */
    public List<Square> boxes() {
        return last.boxes();
    }

    /** Returns the squares of the numbers that matter. */
    public List<Square> clueSquares() {
        return clues().stream()
                .filter(clue -> !clue.isTotal())
                .map(clue -> clue.at)
                .toList();
    }

    /** Returns one page for each request. The first names the clues, and the others give the proof. */
    public List<String> pages() {
        List<Clue> clues = clues();
        String where = clues.size() > MAX_NAMED ? "the marked numbers" : Phrases.list(clues);
        List<String> pages = new ArrayList<>(
                List.of("Look at " + where + (clues.size() > 1 ? " together" : "") + ". Ask again for the reasoning."));
        String rest = String.join(" ", Deduction.sentencesOf(steps));
        if (last.areTraps()) {
            rest += boxes().size() == 1 ? " Flag it." : " Flag them.";
        }
        while (rest.length() > PAGE_LENGTH) {
            int end = breakIn(rest.substring(0, PAGE_LENGTH - MORE.length()));
            pages.add(rest.substring(0, end) + MORE);
            rest = rest.substring(end + 1);
        }
        pages.add(rest);
        return pages;
    }

    /** Returns the last space after a sentence, or else after a clause, or else after a square. */
    private static int breakIn(String text) {
        int sentence = text.lastIndexOf(". ");
        int clause =
                Math.max(text.lastIndexOf(", so "), Math.max(text.lastIndexOf(", but "), text.lastIndexOf(", which ")));
        return 1 + (sentence > 0 ? sentence : clause > 0 ? clause : text.lastIndexOf("), ") + 1);
    }

    private List<Clue> clues() {
        List<Clue> clues = new ArrayList<>();
        for (Deduction step : steps) {
            step.clues().stream()
                    .filter(clue -> clues.stream().noneMatch(other -> other.at.equals(clue.at)))
                    .forEachOrdered(clues::add);
        }
        return clues;
    }
}
