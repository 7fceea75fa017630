package dev.parlour.core.internal.search;

import dev.parlour.core.Ending;
import dev.parlour.core.Score;
import java.util.Arrays;
import java.util.Optional;

/** Converts an ending to a reward from 0 to 1 for each player. */
final class Rewards {
    /** Where every player has a score, this much of a reward comes from it, so that a loser still plays for a place. */
    private static final double SCORE_SHARE = 0.7;

    private Rewards() {}

    static double[] of(Ending ending, int players) {
        double[] rewards = new double[players];
        if (ending.isDraw()) {
            Arrays.fill(rewards, 1.0 / players);
        }
        for (int winner : ending.winners()) {
            rewards[winner] = 1;
        }
        if (ending.scores().size() >= players) {
            addScores(rewards, ending);
        }
        return rewards;
    }

    /** Returns the score that stands for a player's result. */
    static Optional<Score> firstScore(Ending ending, int player) {
        for (Score score : ending.scores()) {
            if (score.player().orElse(-1) == player) {
                return Optional.of(score);
            }
        }
        return Optional.empty();
    }

    private static void addScores(double[] rewards, Ending ending) {
        double[] values = new double[rewards.length];
        double worst = Double.POSITIVE_INFINITY;
        double best = Double.NEGATIVE_INFINITY;
        for (int player = 0; player < values.length; player++) {
            Score score = firstScore(ending, player).orElse(null);
            if (score == null) {
                return;
            }
            values[player] = score.isHigherBetter() ? (double) score.value() : -(double) score.value();
            worst = Math.min(worst, values[player]);
            best = Math.max(best, values[player]);
        }
        // A score that does not decide the game, such as the moves made, must not outweigh a win.
        for (int winner : ending.winners()) {
            if (values[winner] < best) {
                return;
            }
        }
        for (int player = 0; best > worst && player < rewards.length; player++) {
            rewards[player] += SCORE_SHARE * ((values[player] - worst) / (best - worst) - rewards[player]);
        }
    }
}
