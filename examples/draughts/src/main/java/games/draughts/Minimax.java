package games.draughts;

import com.google.auto.service.AutoService;
import dev.parlour.core.Bot;
import dev.parlour.core.Dice;
import dev.parlour.core.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A computer player of the jar's own, chosen with {@code --players}. It looks ahead and counts the pieces. */
@AutoService(Bot.class)
public final class Minimax implements Bot<Position> {
    private static final int DEPTH = 4;
    private static final int WIN = 100;

    @Override
    public String name() {
        return "minimax";
    }

    @Override
    public Class<Position> stateType() {
        return Position.class;
    }

    @Override
    public String choose(Position position, Dice dice) {
        List<Step> steps = new ArrayList<>(position.steps());
        dice.shuffle(steps); // Equally good moves are then chosen at random.
        return Collections.max(steps, Comparator.comparingInt(step -> value(position, step, DEPTH)))
                .command();
    }

    /** Returns what a step is worth to the player who makes it, if both sides then play their best. */
    private static int value(Position before, Step step, int depth) {
        Position after = before.copy();
        after.play(step);
        int best = -WIN;
        if (after.status() != Status.PLAYING) {
            best = after.ending().isDraw() ? 0 : -WIN;
        } else if (depth == 1) {
            best = material(after);
        } else {
            for (Step next : after.steps()) {
                best = Math.max(best, value(after, next, depth - 1));
            }
        }
        return after.toMove() == before.toMove() ? best : -best;
    }

    /** Returns the lead of the player to move, counting 2 for a man and 3 for a king. */
    private static int material(Position position) {
        int lead = 0;
        for (int square = 0; square < 64; square++) {
            Piece piece = position.at(square);
            if (!piece.equals(Piece.NONE)) {
                lead += (piece.isKing() ? 3 : 2) * (piece.player() == position.toMove() ? 1 : -1);
            }
        }
        return lead;
    }
}
