package dev.parlour.city.internal.route;

import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.ShortestPaths;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.Puzzle;
import dev.parlour.city.internal.sniff.Puzzle.SafeBoxes;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds a short {@link Route} by beam search. Each round opens one more box in every way that the numbers allow, and
 * keeps the most promising results. The width depends on the level alone, so a city has the same par everywhere.
 */
public final class RouteSearch {
    private static final int MAX_SQUARES = 32 * 32;
    private static final int MAX_CHEESE = 160;

    /** The beam width is this divided by the cube of the number of cheeses: 1,371 for 9, 296 for 15, 4 for 60. */
    private static final int EFFORT = 1_000_000;

    private static final int MIN_WIDTH = 3;

    /** The end of a partial route, and the cheeses that it has collected, as indices into {@link #cheese}. */
    private record Position(Square suzie, BitSet opened) {}

    /** A partial route. No complete route that starts with it has fewer moves than {@code bound}. */
    private record Node(
            Position position,
            int moves,
            int bound,
            @Nullable Node before) {}

    private final Level level;
    private final Puzzle puzzle;
    private final List<Square> cheese;
    private final Map<Square, Integer> places = new HashMap<>();
    private final Map<BitSet, SafeBoxes> safeAfter = new HashMap<>();
    private final Map<BitSet, Integer> treeAfter = new HashMap<>();

    private RouteSearch(Level level) {
        this.level = level;
        puzzle = Puzzle.of(level);
        cheese = level.boxedCheese();
        cheese.forEach(box -> places.put(box, places.size()));
    }

    /** Returns no route under the classic rules, for a city that needs a guess, or for one that is too large. */
    public static Optional<Route> find(Level level) {
        boolean canSearch = level.isSniff()
                && level.rows() * level.columns() <= MAX_SQUARES
                && level.cheese().size() <= MAX_CHEESE
                && level.boxedCheese().size() == level.cheese().size();
        return canSearch ? new RouteSearch(level).run() : Optional.empty();
    }

    private Optional<Route> run() {
        int width = Math.max(MIN_WIDTH, EFFORT / Math.max(1, cheese.size() * cheese.size() * cheese.size()));
        List<Node> beam = List.of(new Node(new Position(Square.START, new BitSet()), 0, 0, null));
        int bestDropped = Integer.MAX_VALUE;
        for (int round = 0; round < cheese.size(); round++) {
            Map<Position, Node> next = new LinkedHashMap<>();
            beam.forEach(node -> expand(node, next));
            beam = next.values().stream()
                    .sorted(Comparator.comparingInt(Node::bound))
                    .toList();
            if (beam.size() > width) {
                bestDropped = Math.min(bestDropped, beam.get(width).bound());
                beam = beam.subList(0, width);
            }
        }
        // A box that was too hard to prove might have allowed any shortcut.
        int floor = safeAfter.values().stream().allMatch(SafeBoxes::areAll) ? bestDropped : 0;
        return beam.stream().findFirst().map(end -> new Route(boxesTo(end), end.moves(), end.moves() <= floor));
    }

    private void expand(Node node, Map<Position, Node> next) {
        BitSet opened = node.position().opened();
        ShortestPaths paths = new ShortestPaths(
                level.rows(),
                level.columns(),
                node.position().suzie(),
                square -> level.hasBox(square) && !isOpened(square, opened));
        SafeBoxes safe = safeAfter.computeIfAbsent(opened, any -> puzzle.provedSafe(one -> isOpened(one, opened)));
        for (Square box : safe.boxes()) {
            if (paths.reaches(box)) {
                BitSet after = (BitSet) opened.clone();
                after.set(cheese.indexOf(box));
                Position position = new Position(box, after);
                int moves = node.moves() + paths.pathTo(box).size();
                next.merge(
                        position,
                        new Node(position, moves, moves + lowerBound(position), node),
                        (one, other) -> other.moves() < one.moves() ? other : one);
            }
        }
    }

    private boolean isOpened(Square square, BitSet opened) {
        Integer place = places.get(square);
        return place != null && opened.get(place);
    }

    /**
     * Returns a lower bound on the moves left: the distance to the nearest cheese, plus a spanning tree of them all.
     */
    private int lowerBound(Position position) {
        int nearest = 0;
        BitSet opened = position.opened();
        for (int box = opened.nextClearBit(0); box < cheese.size(); box = opened.nextClearBit(box + 1)) {
            int distance = position.suzie().distance(cheese.get(box));
            nearest = nearest == 0 ? distance : Math.min(nearest, distance);
        }
        return nearest + treeAfter.computeIfAbsent(opened, this::spanningTree);
    }

    /** Returns the length of the shortest tree that joins the cheese that is left, by Prim's algorithm. */
    private int spanningTree(BitSet opened) {
        Square[] left = cheese.stream().filter(box -> !isOpened(box, opened)).toArray(Square[]::new);
        int[] gaps = new int[left.length];
        Arrays.fill(gaps, Integer.MAX_VALUE);
        int length = 0;
        // The boxes from last on are in the tree, and each of the others has its gap to it.
        for (int last = left.length - 1; last > 0; last--) {
            int closest = 0;
            for (int box = 0; box < last; box++) {
                gaps[box] = Math.min(gaps[box], left[box].distance(left[last]));
                closest = gaps[box] < gaps[closest] ? box : closest;
            }
            length += gaps[closest];
            Square joined = left[closest];
            left[closest] = left[last - 1];
            gaps[closest] = gaps[last - 1];
            left[last - 1] = joined;
        }
        return length;
    }

    private static List<Square> boxesTo(Node end) {
        Deque<Square> boxes = new ArrayDeque<>();
        for (Node node = end; node.before() != null; node = node.before()) {
            boxes.addFirst(node.position().suzie());
        }
        return List.copyOf(boxes);
    }
}
