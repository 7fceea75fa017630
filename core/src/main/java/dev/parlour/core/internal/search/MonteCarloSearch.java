package dev.parlour.core.internal.search;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.parlour.core.Dice;
import dev.parlour.core.Ending;
import dev.parlour.core.HiddenInformation;
import dev.parlour.core.Status;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.Guard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One Monte Carlo tree search for one move. Where information is hidden, each playout starts from a fresh guess, and a
 * move is weighed only against the playouts in which it was legal. Where it is not, forced wins are proved as they are
 * found, so the search neither misses a win nor walks into a loss that it has seen. Call it inside {@link Guard}.
 */
final class MonteCarloSearch {
    private static final double EXPLORATION = 0.8;
    private static final int UNPROVED = -1;

    /** A playout that gets this long counts as a draw. */
    private static final int LONGEST_PLAYOUT = 500;

    private static final Node[] NO_CHILDREN = {};

    private static final class Node {
        final int mover;
        /** The children by the place of their move in the list, which is the same on every visit if nothing is hidden. */
        Node[] listed = NO_CHILDREN;

        /** The children by their move, where each guess lists other moves. */
        Map<String, Node> named = Map.of();

        int visits;
        int timesLegal = 1;
        double reward;

        /** The player who can force a win from here. */
        int winner = UNPROVED;

        /** How many moves that win takes. */
        int movesToWin;

        Node(int mover) {
            this.mover = mover;
        }
    }

    private final MoveRunner runner;
    private final SearchLevel level;
    private final Dice dice;
    private final List<Node> path = new ArrayList<>();
    private boolean provesWins;
    private int simulatedMoves;

    MonteCarloSearch(MoveRunner runner, SearchLevel level, Dice dice) {
        this.runner = runner;
        this.level = level;
        this.dice = dice;
    }

    /** Returns a copy that holds only what the player to move knows. */
    static TurnBased fairCopy(TurnBased state, Dice dice) {
        return state instanceof HiddenInformation hidden ? hidden.guess(state.toMove(), dice) : state.copy();
    }

    String choose(TurnBased state) {
        List<String> moves = List.copyOf(MoveRunner.movesOf(state));
        if (moves.size() == 1) {
            return moves.get(0);
        }
        provesWins = !(state instanceof HiddenInformation);
        int players = state.players().size();
        Node root = new Node(UNPROVED);
        // Every move is tried at least once, whatever the level.
        while (root.winner == UNPROVED
                && (root.visits < moves.size()
                        || (root.visits < level.playouts && simulatedMoves < level.simulatedMoves))) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            playOut(root, fairCopy(state, dice), players);
        }
        return IntStream.range(0, moves.size())
                .filter(place -> child(root, moves, place) != null)
                .boxed()
                .max(comparing(place -> requireNonNull(child(root, moves, place)), MonteCarloSearch::compare))
                .map(moves::get)
                .orElse(moves.get(0));
    }

    private @Nullable Node child(Node parent, List<String> moves, int place) {
        if (provesWins) {
            return place < parent.listed.length ? parent.listed[place] : null;
        }
        return parent.named.get(moves.get(place));
    }

    private Node addChild(Node parent, List<String> moves, int place, int mover) {
        Node child = new Node(mover);
        if (provesWins) {
            if (parent.listed.length < moves.size()) {
                parent.listed = Arrays.copyOf(parent.listed, moves.size());
            }
            parent.listed[place] = child;
        } else {
            if (parent.named.isEmpty()) {
                parent.named = new HashMap<>();
            }
            parent.named.put(moves.get(place), child);
        }
        return child;
    }

    private static int compare(Node one, Node other) {
        return Comparator.comparingInt((Node node) -> node.winner == UNPROVED ? 0 : node.winner == node.mover ? 1 : -1)
                // Win soon, and lose late: the other player may not see it.
                .thenComparingInt(node -> node.winner == node.mover ? -node.movesToWin : node.movesToWin)
                .thenComparingInt(node -> node.visits)
                .thenComparingDouble(node -> node.reward)
                .compare(one, other);
    }

    private void playOut(Node root, TurnBased state, int players) {
        path.clear();
        Node node = root;
        path.add(node);
        while (state.status() == Status.PLAYING && node.winner == UNPROVED && (node.visits > 0 || node == root)) {
            node = descend(node, state);
            path.add(node);
        }
        boolean endsInTree = state.status() != Status.PLAYING;
        for (int played = 0; played < LONGEST_PLAYOUT && state.status() == Status.PLAYING; played++) {
            play(state, dice.pick(MoveRunner.movesOf(state)));
        }
        Ending ending = state.status() == Status.PLAYING ? Ending.draw("") : state.ending();
        if (provesWins && endsInTree && ending.winners().size() == 1) {
            node.winner = ending.winners().get(0);
            proveParent();
        }
        double[] rewards =
                Rewards.of(node.winner == UNPROVED || endsInTree ? ending : ending.withWinners(node.winner), players);
        for (Node visited : path) {
            visited.visits++;
            visited.reward += visited == root ? 0 : rewards[visited.mover];
        }
    }

    /** Plays an untried move if there is one, and else the most promising, and returns its node. */
    private Node descend(Node parent, TurnBased state) {
        List<String> moves = MoveRunner.movesOf(state);
        int best = 0;
        Node bestNode = null;
        double bestValue = Double.NEGATIVE_INFINITY;
        int untried = 0;
        int provedWinner = UNPROVED;
        int longestWin = 0;
        boolean isProved = true;
        double logOfVisits = StrictMath.log(parent.visits);
        for (int place = 0; place < moves.size(); place++) {
            Node child = child(parent, moves, place);
            if (child == null) {
                isProved = false;
                if (dice.nextInt(++untried) == 0) {
                    best = place;
                    bestNode = null;
                }
                continue;
            }
            isProved &= child.winner != UNPROVED && (provedWinner == UNPROVED || provedWinner == child.winner);
            provedWinner = child.winner;
            longestWin = Math.max(longestWin, child.movesToWin);
            double logOfChances = provesWins ? logOfVisits : StrictMath.log(child.timesLegal);
            double value = child.winner != UNPROVED
                    ? -1
                    : child.reward / child.visits + EXPLORATION * Math.sqrt(logOfChances / child.visits);
            child.timesLegal++;
            if (untried == 0 && value > bestValue) {
                best = place;
                bestNode = child;
                bestValue = value;
            }
        }
        if (isProved) {
            parent.winner = provedWinner;
            parent.movesToWin = longestWin + 1;
            proveParent();
        }
        if (bestNode == null) {
            bestNode = addChild(parent, moves, best, state.toMove());
        }
        play(state, moves.get(best));
        return bestNode;
    }

    /** A player who has a move that forces their win can force it from the position before. */
    private void proveParent() {
        for (int at = path.size() - 1; at > 0 && path.get(at).winner == path.get(at).mover; at--) {
            path.get(at - 1).winner = path.get(at).winner;
            path.get(at - 1).movesToWin = path.get(at).movesToWin + 1;
        }
    }

    private void play(TurnBased state, String move) {
        simulatedMoves++;
        runner.play(state, move);
    }
}
