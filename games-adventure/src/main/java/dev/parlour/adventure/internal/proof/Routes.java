package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.Maze.Act;
import dev.parlour.adventure.internal.proof.Maze.Spot;
import dev.parlour.adventure.internal.proof.Maze.Way;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** Finds routes move by move. Between one gain and the next only the place changes, so that stretch is a plain walk. */
final class Routes {

    /** A question about a spot that may itself take a search. */
    interface Test {
        boolean holds(Spot spot) throws Budget.Spent;
    }

    /** What keeping one step in memory counts as, so that the budget bounds memory too. */
    private static final int WORK_PER_STEP = 12;

    private record Queued(Step step, int order) {}

    private final Maze maze;
    private final Budget budget;
    private final Reach reach;

    Routes(Maze maze, Budget budget) {
        this.maze = maze;
        this.budget = budget;
        this.reach = new Reach(maze, budget);
    }

    /** Returns a shortest route to a wanted spot in one of some places; empty only if there is none. */
    Optional<Step> shortest(Spot from, BitSet places, Test wanted) throws Budget.Spent {
        Queue<Queued> open = new PriorityQueue<>(
                Comparator.<Queued>comparingInt(one -> one.step().moves()).thenComparingInt(Queued::order));
        open.add(new Queued(Step.at(from), 0));
        Set<Spot> done = new HashSet<>();
        int order = 0;
        while (!open.isEmpty()) {
            Step step = open.remove().step();
            if (done.add(step.spot())) {
                if (places.get(step.spot().place()) && wanted.holds(step.spot())) {
                    return Optional.of(step);
                }
                for (Step next : onwards(step, places)) {
                    open.add(new Queued(next, ++order));
                }
            }
        }
        return Optional.empty();
    }

    /** Returns some route to the goal, by always going for the nearest gain that leaves the game winnable. */
    Optional<Step> any(Spot from) throws Budget.Spent {
        if (!reach.canWin(from)) {
            return Optional.empty();
        }
        Step step = Step.at(from);
        while (step.spot().place() != maze.goal) {
            List<Step> options = onwards(step, maze.goalAlone());
            options.sort(Comparator.<Step, Boolean>comparing(one -> one.spot().place() != maze.goal)
                    .thenComparingInt(Step::moves));
            step = firstWinnable(step, options);
        }
        return Optional.of(step);
    }

    private Step firstWinnable(Step from, List<Step> options) throws Budget.Spent {
        for (Step option : options) {
            if (canBeRetraced(option, from) || reach.canWin(option.spot())) {
                return option;
            }
        }
        throw new IllegalStateException("A winnable spot has a winnable next gain");
    }

    private boolean canBeRetraced(Step last, Step first) {
        for (Step step = last; step != null && step.moves() > first.moves(); step = step.before()) {
            if (step.way() != null && !reach.isTwoWay(step.way())) {
                return false;
            }
        }
        return true;
    }

    /** Returns the shortest way to each next gain, and to each of some places, that passes no gain and no such place. */
    private List<Step> onwards(Step from, BitSet stops) throws Budget.Spent {
        BitSet held = from.spot().held();
        List<Step> found = new ArrayList<>();
        if (from.spot().place() == maze.goal) {
            return found;
        }
        act(from, maze.actsAnywhere, found);
        List<Step> walked = new ArrayList<>(List.of(from));
        BitSet seen = new BitSet();
        seen.set(from.spot().place());
        for (int next = 0; next < walked.size(); next++) {
            Step here = walked.get(next);
            act(here, maze.acts.get(here.spot().place()), found);
            for (Way way : maze.out.get(here.spot().place())) {
                if (!seen.get(way.to()) && Maze.meets(held, way.needs())) {
                    seen.set(way.to());
                    BitSet lying = maze.lying.get(way.to());
                    boolean gains = !Maze.meets(held, lying);
                    Spot spot = new Spot(way.to(), gains ? Maze.with(held, lying) : held);
                    (gains || stops.get(way.to()) ? found : walked)
                            .add(new Step(spot, here.moves() + 1, way.deed(), way, here));
                }
            }
        }
        budget.spend(
                WORK_PER_STEP * (walked.size() + found.size() * (2L + held.size() / 512)) + maze.actsAnywhere.size());
        return found;
    }

    private static void act(Step at, List<Act> acts, List<Step> found) {
        for (Act act : acts) {
            if (!at.spot().held().get(act.gives()) && Maze.meets(at.spot().held(), act.needs())) {
                BitSet held = (BitSet) at.spot().held().clone();
                held.set(act.gives());
                found.add(new Step(new Spot(at.spot().place(), held), at.moves() + 1, act.deed(), null, at));
            }
        }
    }
}
