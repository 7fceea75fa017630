package dev.parlour.adventure.internal.trizbort;

import dev.parlour.adventure.internal.trizbort.Drawing.End;
import dev.parlour.adventure.internal.world.Direction;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Shares one room's directions among the lines that leave it. A map has sixteen ports where a world has eight. */
final class Compass {
    /** A way out as drawn, with the directions that would do for it, the best first. */
    record Claim(int line, List<Direction> choices, Drawing.Room to, List<String> keys) {}

    private final Map<Direction, Claim> held = new EnumMap<>(Direction.class);

    /** Returns the directions that an end may stand for: its label's, and then its port's. */
    static List<Direction> choices(End end) {
        return Stream.concat(Stream.of(end.label()), around(end.port()))
                .flatMap(word -> Direction.parse(word).stream())
                .distinct()
                .toList();
    }

    /** Gives a claim a direction, if need be by moving others to their second choice. Returns whether there was one. */
    boolean grant(Claim claim) {
        return grant(claim, EnumSet.noneOf(Direction.class));
    }

    Map<Direction, Claim> granted() {
        return held;
    }

    private boolean grant(Claim claim, Set<Direction> tried) {
        for (Direction direction : claim.choices()) {
            if (held.putIfAbsent(direction, claim) == null) {
                return true;
            }
        }
        for (Direction direction : claim.choices()) {
            Claim holder = held.get(direction);
            if (holder != null && tried.add(direction) && grant(holder, tried)) {
                held.put(direction, claim);
                return true;
            }
        }
        return false;
    }

    /** A port such as {@code nne} spells its two neighbours, and is drawn as leaving by the first. */
    private static Stream<String> around(String port) {
        return switch (port) {
            case "nne", "ene", "ese", "sse", "ssw", "wsw", "wnw", "nnw" ->
                Stream.of(port.substring(0, 1), port.substring(1));
            default -> Stream.of(port);
        };
    }
}
