package dev.parlour.core;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended: a headline, the winners or a draw, and scores. Immutable.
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

    /** Returns an ending without winners. In a game for one, the state's {@link Status} says whether it is a win. */
    public static Ending of(String headline) {
        return new Ending(headline, List.of(), false, List.of(), Optional.empty());
    }

    /** Returns an ending that nobody wins and nobody loses. */
    public static Ending draw(String headline) {
        return new Ending(headline, List.of(), true, List.of(), Optional.empty());
    }

    /** Returns a copy that these players win, counted from 0 as in {@link TurnBased#players}. It is no draw. */
    public Ending withWinners(int... players) {
        List<Integer> all = new ArrayList<>(players.length);
        for (int player : players) {
            all.add(player);
        }
        return new Ending(headline, Collections.unmodifiableList(all), false, scores, continuation);
    }

    /** Returns a copy with one more score. The first, or each player's first, is the one that counts most. */
    public Ending withScore(Score score) {
        List<Score> all = new ArrayList<>(scores);
        all.add(requireNonNull(score, "score"));
        return new Ending(headline, winners, draw, Collections.unmodifiableList(all), continuation);
    }

    /**
     * Returns a copy whose menu starts with a choice to play on. The host runs that choice's command although the game
     * is over, and the command sets the status back to {@code PLAYING}. This result stays in the records.
     */
    public Ending withContinuation(Choice choice) {
        return new Ending(headline, winners, draw, scores, Optional.of(choice));
    }

    /** Returns the choice to play on, if there is one. */
    public Optional<Choice> continuation() {
        return continuation;
    }

    /** Returns the sentence that players read first. */
    public String headline() {
        return headline;
    }

    /** Returns the players who won; empty for a draw, and in a game for one. */
    public List<Integer> winners() {
        return winners;
    }

    /** Returns whether it is a draw. */
    public boolean isDraw() {
        return draw;
    }

    /** Returns the scores in the order given. */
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
