package dev.parlour.adventure.internal.trizbort;

import dev.parlour.adventure.internal.trizbort.TrizbortMap.End;
import dev.parlour.adventure.internal.world.Direction;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Shares one room's directions among the lines that leave it. A map has sixteen ports where a world has eight. */
final class DirectionAssigner {
    /** A way out as drawn, with the directions that would do for it, the best first. */
    record Request(int line, List<Direction> choices, TrizbortMap.Room to, List<String> keys) {}

    private final Map<Direction, Request> held = new EnumMap<>(Direction.class);

    /** Returns the directions that an end may stand for: its label's, and then its port's. */
    static List<Direction> choices(End end) {
        return Stream.concat(Stream.of(end.label()), around(end.port()))
                .flatMap(word -> Direction.parse(word).stream())
                .distinct()
                .toList();
    }

    /** Gives a request a direction, if need be by moving others to their second choice. Returns whether there was one. */
    boolean assign(Request request) {
        return assign(request, EnumSet.noneOf(Direction.class));
    }

    Map<Direction, Request> assigned() {
        return held;
    }

    private boolean assign(Request request, Set<Direction> tried) {
        for (Direction direction : request.choices()) {
            if (held.putIfAbsent(direction, request) == null) {
                return true;
            }
        }
        for (Direction direction : request.choices()) {
            Request holder = held.get(direction);
            if (holder != null && tried.add(direction) && assign(holder, tried)) {
                held.put(direction, request);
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
