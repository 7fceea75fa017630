package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.Maze.Act;
import dev.parlour.adventure.internal.proof.Maze.Spot;
import dev.parlour.adventure.internal.proof.Maze.Way;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides whether a spot can be won, without caring in how many moves. */
final class Reach {

    /** Some places, and the tokens of one who has done all that can be done in them. */
    record Swept(BitSet places, BitSet held) {}

    private final Maze maze;
    private final Budget budget;

    Reach(Maze maze, Budget budget) {
        this.maze = maze;
        this.budget = budget;
    }

    /**
     * It never hurts to collect everything in the places that one can walk back from. So the only choices are which way
     * of no return to take next, and a two-way world has none.
     */
    boolean canWin(Spot from) throws Budget.Spent {
        Set<Spot> seen = new HashSet<>();
        Deque<Spot> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            Swept swept = sweep(open.pop(), true);
            BitSet places = swept.places();
            if (maze.goal >= 0
                    && flood(places.nextSetBit(0), swept.held(), true).get(maze.goal)) {
                return true;
            }
            if (seen.add(new Spot(places.nextSetBit(0), swept.held()))) {
                places.stream()
                        .mapToObj(maze.out::get)
                        .flatMap(List::stream)
                        .filter(way -> !places.get(way.to()) && Maze.meets(swept.held(), way.needs()))
                        .forEach(way -> open.push(new Spot(way.to(), swept.held())));
            }
        }
        return false;
    }

    /** Returns all that could be had if every one-way exit could be taken back. What is not in it can never be had. */
    Swept atBest(Spot from) throws Budget.Spent {
        return sweep(from, false);
    }

    /** Returns whether a player who has just taken a way can always step straight back. */
    boolean isTwoWay(Way way) {
        BitSet held = heldAfter(way);
        return way.to() == maze.goal
                || maze.out.get(way.to()).stream()
                        .anyMatch(back -> back.to() == way.from() && Maze.meets(held, back.needs()));
    }

    /** Returns tokens that anyone has who has just taken a way. */
    BitSet heldAfter(Way way) {
        BitSet held = Maze.with(maze.start().held(), way.needs());
        held.or(maze.lying.get(way.from()));
        held.or(maze.lying.get(way.to()));
        if (way.from() != maze.start().place()) {
            maze.in.get(way.from()).stream()
                    .map(entry -> (BitSet) entry.needs().clone())
                    .reduce((common, needs) -> {
                        common.and(needs);
                        return common;
                    })
                    .ifPresent(held::or);
        }
        return held;
    }

    /** Returns the places that a walk leads to, or comes from, with these tokens. */
    BitSet flood(int first, BitSet held, boolean forwards) throws Budget.Spent {
        BitSet places = new BitSet();
        places.set(first);
        Deque<Integer> open = new ArrayDeque<>(List.of(first));
        long work = 0;
        while (!open.isEmpty()) {
            for (Way way : (forwards ? maze.out : maze.in).get(open.pop())) {
                int next = forwards ? way.to() : way.from();
                work++;
                if (!places.get(next) && Maze.meets(held, way.needs())) {
                    places.set(next);
                    open.push(next);
                }
            }
        }
        budget.spend(work + 50);
        return places;
    }

    private Swept sweep(Spot from, boolean mustReturn) throws Budget.Spent {
        BitSet held = (BitSet) from.held().clone();
        while (true) {
            int before = held.cardinality();
            BitSet places = flood(from.place(), held, true);
            if (mustReturn) {
                places.and(flood(from.place(), held, false));
            }
            places.stream().filter(place -> place != maze.goal).forEach(place -> {
                held.or(maze.lying.get(place));
                doAll(maze.acts.get(place), held);
            });
            doAll(maze.actsAnywhere, held);
            budget.spend(maze.actsAnywhere.size());
            if (held.cardinality() == before) {
                return new Swept(places, held);
            }
        }
    }

    private static void doAll(List<Act> acts, BitSet held) {
        for (Act act : acts) {
            if (Maze.meets(held, act.needs())) {
                held.set(act.gives());
            }
        }
    }
}
