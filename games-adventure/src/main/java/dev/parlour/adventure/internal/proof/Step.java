package dev.parlour.adventure.internal.proof;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The last move of a route, which knows the ones before it. The first step of all is only a spot.
 *
 * @param way what was walked, if the deed was to walk
 */
record Step(
        Maze.Spot spot,
        int moves,
        @Nullable Deed deed,
        Maze.@Nullable Way way,
        @Nullable Step before) {

    static Step at(Maze.Spot spot) {
        return new Step(spot, 0, null, null, null);
    }

    /** Returns the moves from the first on. */
    List<Plan.Move> route(Maze maze) {
        Deque<Plan.Move> route = new ArrayDeque<>();
        for (Step step = this; step.before != null && step.deed != null; step = step.before) {
            route.addFirst(
                    new Plan.Move(step.deed, maze.places.get(step.spot.place()).id()));
        }
        return List.copyOf(route);
    }
}
