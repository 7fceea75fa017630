package dev.parlour.adventure;

import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Gives each location a square of its own. Placing one more never moves the others, so a map grows in place. */
final class Layout {
    /** Rows grow southwards and columns eastwards. */
    record Square(int row, int column) {
        Square plus(int rows, int columns) {
            return new Square(row + rows, column + columns);
        }
    }

    private record Approach(Square from, Direction direction) {}

    private static final Square ORIGIN = new Square(0, 0);

    private final Set<Square> taken = new HashSet<>();

    /** Where the compass exits of placed locations point. A stair or a doorway leaves these for what lies that way. */
    private final Set<Square> promised = new HashSet<>();

    private Layout() {}

    /** Places the locations in the order given, each beside an earlier one that leads to it. */
    static Map<String, Square> of(Atlas atlas, Collection<String> locations) {
        Layout layout = new Layout();
        Map<String, Square> squares = new LinkedHashMap<>();
        Map<String, Approach> approaches = new HashMap<>();
        for (String id : locations) {
            Approach approach = approaches.get(id);
            Square square = approach == null ? layout.freeNear(ORIGIN) : layout.freeAlong(approach);
            layout.taken.add(square);
            squares.put(id, square);
            for (Exit exit : atlas.location(id).exits()) {
                layout.promised.add(
                        square.plus(exit.direction().rowStep(), exit.direction().columnStep()));
                approaches.merge(
                        exit.to(),
                        new Approach(square, exit.direction()),
                        (first, later) -> first.direction().isCompassPoint() ? first : later);
            }
        }
        return squares;
    }

    /** Where the geography is not flat, a passage grows longer and keeps its bearing. */
    private Square freeAlong(Approach approach) {
        Direction direction = approach.direction();
        if (!direction.isCompassPoint()) {
            return freeNear(approach.from());
        }
        Square square = approach.from();
        while (taken.contains(square)) {
            square = square.plus(direction.rowStep(), direction.columnStep());
        }
        return square;
    }

    private Square freeNear(Square centre) {
        for (int distance = 0; ; distance++) {
            for (Direction direction : Direction.values()) {
                Square square = centre.plus(distance * direction.rowStep(), distance * direction.columnStep());
                if (!taken.contains(square) && !promised.contains(square)) {
                    return square;
                }
            }
        }
    }
}
