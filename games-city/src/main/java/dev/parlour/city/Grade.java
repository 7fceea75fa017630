package dev.parlour.city;

import java.util.Locale;

/** How much a step of reasoning asks, by the number of clues that it needs together. */
enum Grade {
    EASY(1, 1, "one clue at a time is enough"),
    MEDIUM(2, 2, "some steps need two clues together"),
    HARD(3, 4, "some steps need three or four clues together"),
    FIENDISH(5, Integer.MAX_VALUE, "some steps need five or more clues together");

    final int fewestClues;
    final int mostClues;
    final String meaning;

    Grade(int fewestClues, int mostClues, String meaning) {
        this.fewestClues = fewestClues;
        this.mostClues = mostClues;
        this.meaning = meaning;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
