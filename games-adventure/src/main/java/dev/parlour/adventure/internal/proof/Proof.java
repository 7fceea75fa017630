package dev.parlour.adventure.internal.proof;

import dev.parlour.adventure.internal.proof.Maze.Spot;
import dev.parlour.adventure.internal.proof.Maze.Way;
import dev.parlour.adventure.internal.world.Atlas;
import dev.parlour.adventure.internal.world.Nouns;
import dev.parlour.adventure.internal.world.Thing;
import dev.parlour.core.Finding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Checks a world for its author. It passes only with a proof that it can be won from every state that can be reached. */
public final class Proof {
    /** The work for a search that an author asks for. */
    static final long THOROUGH = 40_000_000;

    private static final int LONGER_FOR_SWEEPS = 5;

    private final Maze maze;
    private final long work;
    private final List<Finding> findings = new ArrayList<>();

    private Proof(Atlas atlas, long work) {
        this.maze = new Maze(atlas);
        this.work = work;
    }

    /** Returns a walkthrough and the proof as notes, or else errors that give the cause; and warns of what is out of reach. */
    public static List<Finding> of(Atlas atlas) {
        return of(atlas, THOROUGH);
    }

    static List<Finding> of(Atlas atlas, long work) {
        Proof proof = new Proof(atlas, work);
        try {
            proof.prove();
        } catch (Budget.Spent cutOff) {
            proof.findings.add(
                    Finding.error(
                            "The search was cut off, so it is not proved that the world can always be "
                                    + "won. It has too many states: use fewer one-way exits, or fewer keys that can be found in any order."));
        }
        return List.copyOf(proof.findings);
    }

    private void prove() throws Budget.Spent {
        Obstacles obstacles = new Obstacles(maze, new Reach(maze, new Budget(work * LONGER_FOR_SWEEPS)));
        findings.addAll(obstacles.unreachable());
        if (maze.goal < 0) {
            findings.add(Finding.error(
                    "The world has no goal, so it can be explored but not won. Add \"goal:\" with a location's id."));
            return;
        }
        if (maze.goal == maze.start().place()) {
            findings.add(Finding.warning("The start is the goal, so the game is won before the first move."));
            return;
        }
        Plan plan = Plan.from(maze, maze.start(), work);
        switch (plan.verdict()) {
            case UNKNOWN -> throw new Budget.Spent();
            case CANNOT_WIN -> {
                List<String> causes = obstacles.areOnlyOneWayExits() ? List.of(oneWayExits()) : obstacles.causes();
                findings.add(Finding.error("The goal can't be reached. " + causes.get(0)));
                causes.stream().skip(1).map(Finding::error).forEach(findings::add);
            }
            case SHORTEST, WINS -> {
                findings.add(walkthrough(plan));
                findings.add(deadEnd()
                        .map(Finding::error)
                        .orElse(Finding.note("No state that can be reached is a dead end.")));
            }
        }
    }

    private Finding walkthrough(Plan plan) {
        int moves = plan.moves().size();
        String kind = plan.verdict() == Plan.Verdict.SHORTEST
                ? "A shortest walkthrough"
                : "The search for a shortest walkthrough was cut off. A walkthrough";
        return Finding.note("The goal can be reached. " + kind + " has " + moves + (moves == 1 ? " move: " : " moves: ")
                + commands(plan.moves()));
    }

    /** Shows, if the work allows, the first move after which no way back from later exits would help. */
    private String oneWayExits() {
        String cause = "One-way exits keep a player from getting all that it takes on one walk. ";
        Reach reach = new Reach(maze, new Budget(work));
        BitSet beyond = new BitSet();
        maze.out.stream()
                .flatMap(List::stream)
                .filter(way -> !reach.isTwoWay(way))
                .forEach(way -> beyond.set(way.to()));
        try {
            Step last = new Routes(maze, new Budget(work))
                    .shortest(
                            maze.start(),
                            beyond,
                            spot -> !reach.atBest(spot).places().get(maze.goal))
                    .orElseThrow();
            return cause + stranding(last) + ". The last can't be taken back. Add a way back.";
        } catch (Budget.Spent cutOff) {
            return cause + "Add a way back.";
        }
    }

    /**
     * A winnable game can only be spoilt by a move that can't be taken back. Such a move is harmless if the least that
     * anyone holds after it wins. Only if some are left are the states searched one by one.
     */
    private Optional<String> deadEnd() throws Budget.Spent {
        Reach reach = new Reach(maze, new Budget(work * LONGER_FOR_SWEEPS));
        BitSet suspects = new BitSet();
        for (List<Way> ways : maze.out) {
            for (Way way : ways) {
                if (!suspects.get(way.to())
                        && !reach.isTwoWay(way)
                        && !reach.canWin(new Spot(way.to(), reach.heldAfter(way)))) {
                    suspects.set(way.to());
                }
            }
        }
        if (suspects.isEmpty()) {
            return Optional.empty();
        }
        return new Routes(maze, new Budget(work))
                .shortest(maze.start(), suspects, spot -> !reach.canWin(spot))
                .map(step -> stranding(step) + ". The last can't be taken back, and then the goal is out "
                        + "of reach. Add a way back, or lock that exit with what is needed beyond it.");
    }

    private String stranding(Step last) {
        return "These moves strand the player in "
                + maze.places.get(last.spot().place()).name() + ": " + commands(last.route(maze));
    }

    private String commands(List<Plan.Move> moves) {
        return moves.stream().map(this::command).collect(Collectors.joining(", "));
    }

    /** A walkthrough is typed as it stands, so a thing gets a noun that fits nothing else that may be in sight. */
    private String command(Plan.Move move) {
        Atlas atlas = maze.atlas;
        String subject = move.deed().subject();
        return switch (move.deed().kind()) {
            case GO -> subject;
            case SAY -> "say " + subject;
            case EXAMINE -> {
                List<Thing> inSight = new ArrayList<>(atlas.objects().values());
                inSight.addAll(atlas.location(move.location()).scenery());
                yield "examine " + Nouns.unique(atlas.thing(subject), inSight);
            }
        };
    }
}
