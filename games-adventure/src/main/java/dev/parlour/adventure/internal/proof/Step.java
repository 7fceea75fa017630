package dev.parlour.adventure.internal.proof;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The last move of a route, which knows the ones before it. The first step of all has no command. */
record Step(
        Maze.Spot spot,
        int moves,
        String command,
        Maze.@Nullable Way way,
        @Nullable Step before) {

    static Step at(Maze.Spot spot) {
        return new Step(spot, 0, "", null, null);
    }

    /** Returns the moves from the first on. */
    List<Step> route() {
        Deque<Step> steps = new ArrayDeque<>();
        for (Step step = this; step.before != null; step = step.before) {
            steps.addFirst(step);
        }
        return List.copyOf(steps);
    }

    List<String> commands() {
        return route().stream().map(Step::command).toList();
    }
}
