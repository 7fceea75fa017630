package dev.parlour.core;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The result of a finished game: a headline, the winners or a draw, and any scores. Instances are immutable.
 *
 * <pre>{@code
 * Ending.of("Solved!").withScore(Score.lowerIsBetter("Moves", 42));
 * Ending.of("Red has four in a row.").withWinners(0);
 * Ending.draw("The rack is full.");
 * }</pre>
 *
 * @since API 2
 */
public final class Ending {
    private final String headline;
    private final List<Integer> winners;
    private final boolean draw;
    private final List<Score> scores;
    private final Optional<Choice> continuation;

    private Ending(
            String headline, List<Integer> winners, boolean draw, List<Score> scores, Optional<Choice> continuation) {
        this.headline = requireNonNull(headline, "headline");
        this.winners = winners;
        this.draw = draw;
        this.scores = scores;
        this.continuation = continuation;
    }

    /**
     * Returns an ending with no winners. In a single-player game, the state's {@link Status} decides whether it is a
     * win.
     */
    public static Ending of(String headline) {
        return new Ending(headline, List.of(), false, List.of(), Optional.empty());
    }

    /** Returns an ending that is a draw. */
    public static Ending draw(String headline) {
        return new Ending(headline, List.of(), true, List.of(), Optional.empty());
    }

    /**
     * Returns a copy that the given players have won, and that is therefore not a draw.
     *
     * @param players indexes into {@link TurnBased#players}
     */
    public Ending withWinners(int... players) {
        List<Integer> all = new ArrayList<>(players.length);
        for (int player : players) {
            all.add(player);
        }
        return new Ending(headline, Collections.unmodifiableList(all), false, scores, continuation);
    }

    /**
     * Returns a copy with one more score. Add the main score first; with several players, add each player's main score
     * before their others.
     */
    public Ending withScore(Score score) {
        List<Score> all = new ArrayList<>(scores);
        all.add(requireNonNull(score, "score"));
        return new Ending(headline, winners, draw, Collections.unmodifiableList(all), continuation);
    }

    /**
     * Returns a copy whose menu starts with a choice to keep playing. The host runs that choice's command even though
     * the game is over, and the command must set the status back to {@link Status#PLAYING}. This result stays in the
     * player's records.
     */
    public Ending withContinuation(Choice choice) {
        return new Ending(headline, winners, draw, scores, Optional.of(choice));
    }

    /** Returns the choice to keep playing, if there is one. */
    public Optional<Choice> continuation() {
        return continuation;
    }

    /** Returns the sentence that announces the result. */
    public String headline() {
        return headline;
    }

    /** Returns the indexes of the winning players. The list is empty for a draw and in a single-player game. */
    public List<Integer> winners() {
        return winners;
    }

    /** Returns whether the game was a draw. */
    public boolean isDraw() {
        return draw;
    }

    /** Returns the scores in the order in which they were added. */
    public List<Score> scores() {
        return scores;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ending that
                && headline.equals(that.headline)
                && winners.equals(that.winners)
                && draw == that.draw
                && scores.equals(that.scores)
                && continuation.equals(that.continuation);
    }

    @Override
    public int hashCode() {
        return Objects.hash(headline, winners, draw, scores, continuation);
    }

    @Override
    public String toString() {
        return headline
                + (draw ? " (a draw) " : " (winners " + winners + ") ")
                + scores
                + continuation.map(choice -> " " + choice).orElse("");
    }
}
