package dev.parlour.launcher.records;

import static java.util.Objects.requireNonNull;

import dev.parlour.core.Score;
import dev.parlour.launcher.saves.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The totals and bests of one {@link RecordKey}. A play counts once, even if undo or loading lets it end again. */
public final class WorldRecord {
    private final RecordKey key;
    private final Set<String> played = new HashSet<>();
    private final Set<String> ended = new HashSet<>();
    private final Set<String> won = new HashSet<>();
    private final Set<String> wonWithUndo = new HashSet<>();
    private final Map<String, Figure> bestScores = new LinkedHashMap<>();
    private Optional<Figure> bestTime = Optional.empty();
    private List<String> latestWinLabels = List.of();
    private String title = "";
    private int streak;
    private int bestStreak;

    WorldRecord(RecordKey key) {
        this.key = key;
    }

    /** Counts an event, and returns a description of each new best that it sets. */
    List<String> add(PlayEvent event) {
        String play = event.playId();
        played.add(play);
        title = event.title();
        if (event.result().isEmpty()) {
            return List.of();
        }
        PlayEvent.Result result = event.result().get();
        boolean isWin = result.verdict() == Verdict.WON;
        boolean isFirstEnding = ended.add(play);
        // A play can end again only after going back to an earlier state, which counts as using undo.
        boolean usedUndo = result.usedUndo() || !isFirstEnding;
        if (isFirstEnding) {
            streak = isWin ? streak + 1 : 0;
            bestStreak = Math.max(bestStreak, streak);
        }
        if (isWin && won.add(play) && usedUndo) {
            wonWithUndo.add(play);
        }
        List<String> newBests = new ArrayList<>();
        for (Score score : result.scores()) {
            Figure figure = new Figure(score.label(), score.value(), score.isHigherBetter(), usedUndo);
            Figure best = bestScores.get(score.label());
            // Losing quickly, or without scoring, is no achievement.
            boolean counts = isWin || (score.isHigherBetter() && score.value() > 0);
            if (counts && (best == null || figure.beats(best))) {
                bestScores.put(score.label(), figure);
                newBests.add(figure.asScore());
            }
        }
        if (isWin) {
            latestWinLabels = result.scores().stream().map(Score::label).toList();
        }
        Figure time = new Figure("Time", result.millis(), false, usedUndo);
        if (isWin && bestTime.map(time::beats).orElse(true)) {
            // A time is announced only if it beats an earlier one by a displayed second. This also keeps the output of
            // a first play the same on every run.
            bestTime.filter(old -> old.value() / 1000 > time.value() / 1000)
                    .ifPresent(old -> newBests.add(time.asTime()));
            bestTime = Optional.of(time);
        }
        return newBests;
    }

    public RecordKey key() {
        return key;
    }

    /** Returns the world's title in its latest play, which may be empty. */
    public String title() {
        return title;
    }

    /** Returns the number of plays that have had a move. */
    public int played() {
        return played.size();
    }

    public int won() {
        return won.size();
    }

    public int wonWithUndo() {
        return wonWithUndo.size();
    }

    /** Returns how many of the latest plays in a row were won at their first ending. */
    public int streak() {
        return streak;
    }

    public int bestStreak() {
        return bestStreak;
    }

    /**
     * Returns the best scores. Those of the latest win come first, so a menu does not lead with a score from a loss.
     */
    public List<Figure> bestScores() {
        return Stream.concat(latestWinLabels.stream(), bestScores.keySet().stream())
                .distinct()
                .map(label -> requireNonNull(bestScores.get(label)))
                .toList();
    }

    /** Returns the quickest win, in milliseconds. */
    public Optional<Figure> bestTime() {
        return bestTime;
    }
}
