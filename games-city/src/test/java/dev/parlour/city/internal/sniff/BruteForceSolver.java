package dev.parlour.city.internal.sniff;

import dev.parlour.city.internal.level.Direction;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.Square;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Judges a sniff level by trying trap layouts box by box. It shares no reasoning with the game's solver. */
final class BruteForceSolver {
    private record Sum(List<Square> boxes, int traps) {
        int cheese() {
            return boxes.size() - traps;
        }
    }

    /** In place of a number of clues: all of them at once. */
    static final int ALL = 5;

    private final Level level;
    private final List<Square> boxes = new ArrayList<>();
    private final Set<Square> cheese;
    private final Set<Square> opened = new HashSet<>();
    private final Map<Square, Boolean> isTrap = new HashMap<>();

    /** By the number of clues: how many steps needed so many. */
    final int[] steps = new int[6];

    /** For each step of three clues or more, the cheese eaten before it. */
    final List<Integer> eatenAtHardSteps = new ArrayList<>();

    final boolean wins;

    /** Plays with at most so many clues a step. */
    BruteForceSolver(Level level, int maxClues) {
        this.level = level;
        this.cheese = Set.copyOf(level.boxedCheese());
        level.boxes().stream().forEach(index -> boxes.add(Square.at(index, level.columns())));
        boolean advances = true;
        while (advances && !opened.equals(cheese)) {
            advances = openSafeBoxes() || reason(maxClues);
        }
        wins = opened.equals(cheese);
    }

    private boolean openSafeBoxes() {
        int before = opened.size();
        Set<Square> seen = new HashSet<>(List.of(Square.START));
        Deque<Square> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            Square at = open.pop();
            for (Direction direction : Direction.values()) {
                Square next = at.next(direction);
                boolean isSafe = !boxes.contains(next) || !isTrap.getOrDefault(next, true);
                if (next.isInside(level.rows(), level.columns()) && isSafe && seen.add(next)) {
                    open.push(next);
                }
            }
        }
        seen.stream().filter(boxes::contains).forEach(opened::add);
        return opened.size() > before;
    }

    private boolean reason(int maxClues) {
        List<Square> sniffed = new ArrayList<>(level.givenNumbers());
        sniffed.add(Square.START);
        boxes.stream().filter(opened::contains).forEach(sniffed::add);
        List<Sum> numbers = sniffed.stream()
                .map(at -> sum(boxes.stream()
                        .filter(box -> Math.abs(box.row() - at.row()) + Math.abs(box.column() - at.column()) <= 2)
                        .toList()))
                .filter(sum -> !sum.boxes().isEmpty())
                .toList();
        Sum total = sum(boxes);
        for (int size = 1; size <= maxClues; size++) {
            Map<Square, Boolean> proved = new HashMap<>();
            if (size == ALL) {
                prove(with(numbers, total), proved);
            } else {
                choose(numbers, size, List.of(), group -> prove(isConnected(group) ? group : List.of(), proved));
                choose(numbers, size - 1, List.of(), group -> {
                    // The total adds nothing while the boxes outside the group can take up any slack.
                    if (group.stream().mapToInt(Sum::traps).sum() >= total.traps()
                            || group.stream().mapToInt(Sum::cheese).sum() >= total.cheese()) {
                        prove(with(group, total), proved);
                    }
                });
            }
            if (!proved.isEmpty()) {
                isTrap.putAll(proved);
                steps[size]++;
                if (size >= 3) {
                    eatenAtHardSteps.add(opened.size());
                }
                return true;
            }
        }
        return false;
    }

    private Sum sum(List<Square> covered) {
        List<Square> unknown =
                covered.stream().filter(box -> !isTrap.containsKey(box)).toList();
        return new Sum(unknown, (int)
                unknown.stream().filter(box -> !cheese.contains(box)).count());
    }

    private static List<Sum> with(List<Sum> group, Sum more) {
        List<Sum> larger = new ArrayList<>(group);
        larger.add(more);
        return larger;
    }

    private static void choose(List<Sum> from, int size, List<Sum> group, Consumer<List<Sum>> each) {
        if (group.size() == size) {
            each.accept(group);
            return;
        }
        for (int next = 0; next < from.size(); next++) {
            choose(from.subList(next + 1, from.size()), size, with(group, from.get(next)), each);
        }
    }

    /** A group in parts with no box in common proves only what the parts do. */
    private static boolean isConnected(List<Sum> group) {
        List<Square> joined = spreadFrom(group.get(0).boxes().get(0), group);
        return group.stream().allMatch(sum -> joined.contains(sum.boxes().get(0)));
    }

    /** Returns the boxes that a chain of sums joins to one, the nearest first. */
    private static List<Square> spreadFrom(Square first, List<Sum> group) {
        List<Square> order = new ArrayList<>(List.of(first));
        List<Sum> left = new ArrayList<>(group);
        for (int index = 0; index < order.size() && !left.isEmpty(); index++) {
            for (Sum sum : List.copyOf(left)) {
                if (sum.boxes().contains(order.get(index))) {
                    left.remove(sum);
                    sum.boxes().stream().filter(box -> !order.contains(box)).forEach(order::add);
                }
            }
        }
        return order;
    }

    /** A box is proved if no layout that fits has the opposite in it. */
    private void prove(List<Sum> group, Map<Square, Boolean> proved) {
        List<Square> all =
                group.stream().flatMap(sum -> sum.boxes().stream()).distinct().toList();
        List<Sum> small = group.stream().filter(sum -> sum.boxes().size() <= 12).toList();
        for (Square box : all) {
            List<Square> order = Stream.concat(spreadFrom(box, small).stream(), all.stream())
                    .distinct()
                    .toList();
            int[] traps = group.stream().mapToInt(Sum::traps).toArray();
            int[] cheeses = group.stream().mapToInt(Sum::cheese).toArray();
            if (!fits(group, order, 0, traps, cheeses)) {
                proved.put(box, !cheese.contains(box));
            }
        }
    }

    /** Fills the boxes from this one on, the very first wrongly, with the traps and cheeses that each sum has left. */
    private boolean fits(List<Sum> group, List<Square> order, int next, int[] traps, int[] cheeses) {
        if (next == order.size()) {
            return true;
        }
        Square box = order.get(next);
        for (boolean isWrong : next == 0 ? List.of(true) : List.of(false, true)) {
            int[] stock = cheese.contains(box) == isWrong ? traps : cheeses;
            boolean fits = take(group, box, stock, 1) && fits(group, order, next + 1, traps, cheeses);
            take(group, box, stock, -1);
            if (fits) {
                return true;
            }
        }
        return false;
    }

    private static boolean take(List<Sum> group, Square box, int[] stock, int amount) {
        boolean isEnough = true;
        for (int index = 0; index < stock.length; index++) {
            stock[index] -= group.get(index).boxes().contains(box) ? amount : 0;
            isEnough &= stock[index] >= 0;
        }
        return isEnough;
    }
}
