package dev.parlour.city.internal;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.ShortestPaths;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.Puzzle;
import dev.parlour.city.internal.sniff.Solver;
import dev.parlour.city.internal.sniff.Solver.Grade;
import dev.parlour.core.Finding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Checks a parsed level for likely mistakes, unreachable cheese and, under the sniff rules, forced guesses. */
public final class LevelCheck {
    private static final int MAX_LISTED = 3;

    private LevelCheck() {}

    /** Returns the warnings and the verdict for each day. */
    public static List<Finding> check(List<Level> days) {
        List<Finding> findings = new ArrayList<>();
        for (int day = 0; day < days.size(); day++) {
            String prefix = days.size() > 1 ? "Day " + (day + 1) + ": " : "";
            findings.addAll(warnings(days.get(day), prefix));
            findings.addAll(winnability(days.get(day), prefix));
        }
        return findings;
    }

    /** Returns what is probably a mistake. */
    private static List<Finding> warnings(Level level, String prefix) {
        List<Level.Cheese> loose = level.cheese().stream()
                .filter(cheese -> !level.hasBox(cheese.square()))
                .toList();
        List<Finding> findings = new ArrayList<>();
        for (Level.Cheese cheese : loose.subList(0, Math.min(loose.size(), MAX_LISTED))) {
            String fix = cheese.square().equals(Square.START)
                    ? "Suzie starts there, so move the cheese."
                    : "Draw a b there, or correct the position: row, then column, counted from 0.";
            findings.add(Finding.warning(prefix + "The cheese at " + cheese.square()
                            + " is in no box, so this level cannot be won. " + fix)
                    .atLine(cheese.line()));
        }
        if (loose.size() > MAX_LISTED) {
            findings.add(Finding.warning(prefix + "More cheese is in no box from here on: " + loose.size() + " in all.")
                    .atLine(loose.get(MAX_LISTED).line()));
        }
        if (level.numBoxes() != level.boxes().cardinality()) {
            findings.add(Finding.warning(prefix + "The number of boxes is given as " + level.numBoxes()
                            + ", but the grid shows " + level.boxes().cardinality() + ". Make them agree.")
                    .atLine(level.numBoxesLine()));
        }
        return findings;
    }

    /** Returns a verdict on one day's city, each sentence beginning with {@code prefix}. */
    private static List<Finding> winnability(Level level, String prefix) {
        BitSet traps = level.traps();
        ShortestPaths paths = new ShortestPaths(
                level.rows(), level.columns(), Square.START, square -> traps.get(square.index(level.columns())));
        List<Level.Cheese> unreachable = level.cheese().stream()
                .filter(cheese -> !level.hasBox(cheese.square()) || !paths.reaches(cheese.square()))
                .toList();
        if (!unreachable.isEmpty()) {
            Level.Cheese first = unreachable.get(0);
            String why = level.hasBox(first.square()) ? " is walled in by traps. Move one of them." : " is in no box.";
            return List.of(Finding.error(prefix + unreachable.size() + " of "
                            + level.cheese().size() + " cheeses can't be reached. The one at " + first.square() + why)
                    .atLine(first.line()));
        }
        Finding reachable = Finding.note(prefix + "All the cheese can be reached.");
        return level.isSniff() ? List.of(reachable, fairness(level, prefix)) : List.of(reachable);
    }

    private static Finding fairness(Level level, String prefix) {
        Solver solver = Solver.upTo(Grade.FIENDISH, Puzzle.of(level));
        return solver.isWon()
                ? Finding.note(prefix + "It is fair, at grade " + solver.grade() + ": " + solver.grade().meaning + ".")
                : Finding.error(prefix + "It is not fair: after " + solver.cheeseEaten() + " of "
                        + level.cheese().size()
                        + " cheeses, no reachable box was proved safe, and Suzie must guess. Move a box.");
    }
}
