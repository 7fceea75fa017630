package dev.parlour.city;

import dev.parlour.core.Finding;
import java.util.BitSet;
import java.util.List;

/** Judges whether a city can be won, and under the sniff rules whether by thought alone. */
final class Fairness {
    private Fairness() {}

    /** Returns a verdict on one day's city, each sentence beginning with {@code lead}. */
    static List<Finding> of(Level level, String lead) {
        BitSet traps = level.traps();
        Streets streets = new Streets(
                level.rows(), level.columns(), Square.START, square -> traps.get(square.index(level.columns())));
        List<Level.Cheese> lost = level.cheese().stream()
                .filter(cheese -> !level.hasBox(cheese.square()) || !streets.leadTo(cheese.square()))
                .toList();
        if (!lost.isEmpty()) {
            Level.Cheese first = lost.get(0);
            String why = level.hasBox(first.square()) ? " is walled in by traps. Move one of them." : " is in no box.";
            return List.of(Finding.error(lead + lost.size() + " of "
                            + level.cheese().size() + " cheeses can't be reached. The one at " + first.square() + why)
                    .atLine(first.line()));
        }
        Finding reachable = Finding.note(lead + "All the cheese can be reached.");
        return level.isSniff() ? List.of(reachable, bySniffing(level, lead)) : List.of(reachable);
    }

    private static Finding bySniffing(Level level, String lead) {
        if (!Puzzle.canHold(level)) {
            return Finding.error(lead + "It has more than " + Puzzle.MOST_BOXES + " boxes, too many to prove it fair.");
        }
        Solver solver = Solver.upTo(Grade.FIENDISH, Puzzle.of(level));
        return solver.isWon()
                ? Finding.note(lead + "It is fair, at grade " + solver.grade() + ": " + solver.grade().meaning + ".")
                : Finding.error(lead + "It is not fair: after " + solver.cheeseEaten() + " of "
                        + level.cheese().size()
                        + " cheeses, no box in reach was proved safe, and Suzie must guess. Move a box.");
    }
}
