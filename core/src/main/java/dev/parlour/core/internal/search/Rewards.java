package dev.parlour.core.internal.search;

import dev.parlour.core.Ending;
import dev.parlour.core.Score;
import java.util.Arrays;
import java.util.List;

/** What an ending is worth to each player, from 0 to 1. */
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
            addScores(rewards, ending.scores());
        }
        return rewards;
    }

    private static void addScores(double[] rewards, List<Score> scores) {
        double[] firsts = new double[rewards.length];
        Arrays.fill(firsts, Double.NaN);
        for (Score score : scores) {
            int player = score.player().orElse(-1);
            if (player >= 0 && Double.isNaN(firsts[player])) {
                firsts[player] = score.isHigherBetter() ? (double) score.value() : (double) -score.value();
            }
        }
        double worst = Arrays.stream(firsts).min().orElseThrow();
        double spread = Arrays.stream(firsts).max().orElseThrow() - worst;
        // The spread is NaN if a player has no score.
        for (int player = 0; spread > 0 && player < rewards.length; player++) {
            rewards[player] += SCORE_SHARE * ((firsts[player] - worst) / spread - rewards[player]);
        }
    }
}
