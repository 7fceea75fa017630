import dev.parlour.core.Dice;
import dev.parlour.core.Status;
import games.fourinarow.Rack;
import java.util.List;

/** A plain Monte Carlo tree search written for four in a row alone. It calls the rack's methods, with no command lines. */
final class DirectSearch {
    private static final double EXPLORATION = 0.8;

    private static final class Node {
        Node[] children;
        int visits;
        double reward;
    }

    private final Dice dice;

    DirectSearch(Dice dice) {
        this.dice = dice;
    }

    /** Returns the best column, counted from 0. */
    int choose(Rack rack, int playouts) {
        Node root = new Node();
        root.visits = 1;
        for (int playout = 0; playout < playouts; playout++) {
            visit(root, rack.copy());
        }
        int best = -1;
        for (int column = 0; column < rack.columns(); column++) {
            Node child = root.children[column];
            if (child != null && (best < 0 || child.visits > root.children[best].visits)) {
                best = column;
            }
        }
        return best;
    }

    /** Plays one game through a node, and returns its winner, or -1 for a draw. */
    private int visit(Node node, Rack rack) {
        int mover = 1 - rack.toMove();
        int winner;
        if (node.visits == 0 || rack.status() != Status.PLAYING) {
            winner = playOut(rack);
        } else {
            int column = select(node, rack);
            rack.drop(column);
            winner = visit(node.children[column], rack);
        }
        node.visits++;
        node.reward += winner == mover ? 1 : winner < 0 ? 0.5 : 0;
        return winner;
    }

    private static int select(Node node, Rack rack) {
        if (node.children == null) {
            node.children = new Node[rack.columns()];
        }
        double log = Math.log(node.visits);
        double bestValue = -1;
        int best = 0;
        for (int column = 0; column < rack.columns(); column++) {
            if (rack.isFull(column)) {
                continue;
            }
            Node child = node.children[column];
            if (child == null) {
                node.children[column] = new Node();
                return column;
            }
            double value = child.reward / child.visits + EXPLORATION * Math.sqrt(log / child.visits);
            if (value > bestValue) {
                bestValue = value;
                best = column;
            }
        }
        return best;
    }

    private int playOut(Rack rack) {
        while (rack.status() == Status.PLAYING) {
            int column = dice.nextInt(rack.columns());
            if (!rack.isFull(column)) {
                rack.drop(column);
            }
        }
        List<Integer> winners = rack.ending().winners();
        return winners.isEmpty() ? -1 : winners.get(0);
    }
}
