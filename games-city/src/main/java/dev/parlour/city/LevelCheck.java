package dev.parlour.city;

import dev.parlour.core.Finding;
import java.util.ArrayList;
import java.util.List;

/** Finds what is probably a mistake in a level that loads. */
final class LevelCheck {
    private static final int MOST_LISTED = 3;

    private LevelCheck() {}

    static List<Finding> findings(Level level) {
        List<Level.Cheese> loose = level.cheese().stream()
                .filter(cheese -> !level.hasBox(cheese.square()))
                .toList();
        List<Finding> findings = new ArrayList<>();
        for (Level.Cheese cheese : loose.subList(0, Math.min(loose.size(), MOST_LISTED))) {
            String cure = cheese.square().equals(Square.START)
                    ? "Suzie starts there, so move the cheese."
                    : "Draw a b there, or correct the position: row, then column, counted from 0.";
            findings.add(Finding.warning(
                            "The cheese at " + cheese.square() + " is in no box, so this level cannot be won. " + cure)
                    .atLine(cheese.line()));
        }
        if (loose.size() > MOST_LISTED) {
            findings.add(Finding.warning("More cheese is in no box from here on: " + loose.size() + " in all.")
                    .atLine(loose.get(MOST_LISTED).line()));
        }
        if (level.numBoxes() != level.boxes().cardinality()) {
            findings.add(Finding.warning("The number of boxes is given as " + level.numBoxes() + ", but the grid shows "
                            + level.boxes().cardinality() + ". Make them agree.")
                    .atLine(level.numBoxesLine()));
        }
        return findings;
    }
}
