package games.sokoban;

import dev.parlour.core.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds simple reasons why a level can't be won. It does not search, so a level that passes may still be impossible.
 */
final class LevelCheck {
    private LevelCheck() {}

    static List<Finding> findings(Layout level) {
        List<Finding> findings = new ArrayList<>();
        if (level.boxes().size() != level.goals().size()) {
            String counts = "Boxes: " + level.boxes().size() + ", goals: "
                    + level.goals().size() + ". Draw as many of each.";
            findings.add(level.boxes().size() > level.goals().size() ? Finding.error(counts) : Finding.warning(counts));
        }
        // A box can be pushed to a goal only from where it could be pulled to from that goal.
        Set<Square> live = Layout.flood(
                level.goals(),
                (from, way) -> level.floor()
                        .containsAll(
                                List.of(from, from.next(way), from.next(way).next(way))));
        for (Square box : level.boxes()) {
            if (!level.goals().contains(box) && (!live.contains(box) || isJammed(level, box))) {
                findings.add(Finding.error("The box at " + box + " can never reach a goal."));
            }
        }
        return findings;
    }

    /** No box can leave a block of two by two boxes and walls. */
    private static boolean isJammed(Layout level, Square box) {
        return Stream.of(Way.UP, Way.DOWN)
                .anyMatch(one -> Stream.of(Way.LEFT, Way.RIGHT)
                        .anyMatch(other -> Stream.of(
                                        box.next(one),
                                        box.next(other),
                                        box.next(one).next(other))
                                .allMatch(square -> level.walls().contains(square)
                                        || level.boxes().contains(square))));
    }
}
