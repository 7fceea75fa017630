package dev.parlour.adventure.internal.map;

import static java.util.Objects.requireNonNull;

import dev.parlour.adventure.internal.world.Direction;
import dev.parlour.adventure.internal.world.Exit;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/**
 * Gives each location a square of its own. Locations that compass exits join are a floor. Each floor keeps its own shape,
 * and is set down in the free space nearest to the stair or doorway that leads to it.
 */
public final class MapLayout {
    /** An exit, and the square that it leaves. */
    private record Approach(Square from, Exit exit) {}

    private final Map<String, List<Exit>> exits;
    private final Map<String, Integer> order = new HashMap<>();
    private final Map<String, Square> squares = new HashMap<>();

    /** For each location, the square of the first placed one that leads to it. */
    private final Map<String, Square> entrances = new HashMap<>();

    /** The squares of placed locations, and those that their exits point at, which are kept for what lies that way. */
    private final Set<Square> reserved = new HashSet<>();

    private MapLayout(Map<String, List<Exit>> exits) {
        this.exits = exits;
        exits.keySet().forEach(id -> order.put(id, order.size()));
    }

    /**
     * Returns the square of each location, in the order given. It depends on nothing but what it is given, so it gives nothing away.
     *
     * @param exits the known exits of each location to place; where two want one square, the earlier gets it
     */
    public static Map<String, Square> of(Map<String, List<Exit>> exits) {
        MapLayout layout = new MapLayout(exits);
        for (String id : exits.keySet()) {
            if (!layout.squares.containsKey(id)) {
                Map<String, Square> floor = layout.layOutFloor(id);
                layout.placeFloor(floor, layout.findFreeOrigin(floor.values(), id));
            }
        }
        Map<String, Square> inOrder = new LinkedHashMap<>();
        exits.keySet().forEach(id -> inOrder.put(id, requireNonNull(layout.squares.get(id))));
        return inOrder;
    }

    /** Lays out a floor by itself. Where it is not flat, a passage grows longer and keeps its bearing. */
    private Map<String, Square> layOutFloor(String first) {
        Map<String, Square> floor = new LinkedHashMap<>(Map.of(first, Square.ORIGIN));
        Set<Square> taken = new HashSet<>(floor.values());
        NavigableMap<Integer, Approach> waiting = new TreeMap<>();
        addNeighbours(first, Square.ORIGIN, waiting);
        while (!waiting.isEmpty()) {
            Approach next = waiting.pollFirstEntry().getValue();
            if (!floor.containsKey(next.exit().to())) {
                Square square = next.from();
                while (!taken.add(square)) {
                    square = square.towards(next.exit().direction(), 1);
                }
                floor.put(next.exit().to(), square);
                addNeighbours(next.exit().to(), square, waiting);
            }
        }
        return floor;
    }

    private void addNeighbours(String id, Square square, Map<Integer, Approach> waiting) {
        for (Exit exit : exits.getOrDefault(id, List.of())) {
            Integer turn = order.get(exit.to());
            if (turn != null && exit.direction().isCompassPoint() && !squares.containsKey(exit.to())) {
                waiting.putIfAbsent(turn, new Approach(square, exit));
            }
        }
    }

    /** Returns the nearest square for a floor's first location at which the whole floor fits. */
    private Square findFreeOrigin(Collection<Square> floor, String first) {
        Square centre = entrances.getOrDefault(first, Square.ORIGIN);
        for (int distance = 0; ; distance++) {
            for (Direction direction : Direction.compassPoints()) {
                Square origin = centre.towards(direction, distance);
                if (floor.stream().map(origin::plus).noneMatch(reserved::contains)) {
                    return origin;
                }
            }
        }
    }

    private void placeFloor(Map<String, Square> floor, Square origin) {
        floor.forEach((id, offset) -> {
            Square square = origin.plus(offset);
            squares.put(id, square);
            reserved.add(square);
            for (Exit exit : exits.getOrDefault(id, List.of())) {
                reserved.add(square.towards(exit.direction(), 1));
                entrances.putIfAbsent(exit.to(), square);
            }
        });
    }
}
