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
import java.util.stream.IntStream;

/** Judges a sniff level by trying trap layouts box by box. It shares no reasoning with the game's solver. */
final class BruteForceSolver {
    private record Sum(List<Square> boxes, int traps) {}

    private final Level level;
    private final List<Square> boxes = new ArrayList<>();
    private final Set<Square> cheese;
    private final Set<Square> opened = new HashSet<>();
    private final Map<Square, Boolean> isTrap = new HashMap<>();

    /** By the number of clues: how many steps needed so many. */
    final int[] steps = new int[6];

    final boolean wins;

    /** Plays with at most so many clues a step; 5 means all of them. */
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
        List<Sum> sums = new ArrayList<>(List.of(sum(boxes)));
        List<Square> sniffed = new ArrayList<>(opened);
        sniffed.add(Square.START);
        for (Square at : sniffed) {
            sums.add(sum(boxes.stream()
                    .filter(box -> Math.abs(box.row() - at.row()) + Math.abs(box.column() - at.column()) <= 2)
                    .toList()));
        }
        sums.removeIf(sum -> sum.boxes().isEmpty());
        for (int size = 1; size <= maxClues; size++) {
            Map<Square, Boolean> proved = new HashMap<>();
            for (int chosen = 1; chosen < 1 << sums.size(); chosen++) {
                if (Integer.bitCount(chosen) == (size == 5 ? sums.size() : size)) {
                    prove(pick(sums, chosen), proved);
                }
            }
            if (!proved.isEmpty()) {
                isTrap.putAll(proved);
                steps[size]++;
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

    private static List<Sum> pick(List<Sum> sums, int chosen) {
        return IntStream.range(0, sums.size())
                .filter(i -> (chosen & (1 << i)) != 0)
                .mapToObj(sums::get)
                .toList();
    }

    /** A box is proved if no layout that fits has the opposite in it. */
    private void prove(List<Sum> group, Map<Square, Boolean> proved) {
        List<Square> order = group.stream()
                .sorted((a, b) -> a.boxes().size() - b.boxes().size())
                .flatMap(sum -> sum.boxes().stream())
                .distinct()
                .toList();
        int[] masks = new int[group.size()];
        for (int i = 0; i < masks.length; i++) {
            for (Square box : group.get(i).boxes()) {
                masks[i] |= 1 << order.indexOf(box);
            }
        }
        int all = (1 << order.size()) - 1;
        for (int box = 0; box < order.size(); box++) {
            boolean trap = !cheese.contains(order.get(box));
            if (!fits(group, masks, trap ? 0 : 1 << box, all & ~(1 << box))) {
                proved.put(order.get(box), trap);
            }
        }
    }

    private static boolean fits(List<Sum> group, int[] masks, int traps, int undecided) {
        for (int i = 0; i < masks.length; i++) {
            int missing = group.get(i).traps() - Integer.bitCount(masks[i] & traps);
            if (missing < 0 || missing > Integer.bitCount(masks[i] & undecided)) {
                return false;
            }
        }
        int next = Integer.lowestOneBit(undecided);
        return next == 0
                || fits(group, masks, traps, undecided & ~next)
                || fits(group, masks, traps | next, undecided & ~next);
    }
}
