package dev.parlour.launcher.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.Score;
import dev.parlour.launcher.saves.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class WorldRecordTest {
    private final WorldRecord record = new WorldRecord(new RecordKey("city", "hard", Map.of(), List.of()));

    private void end(String playId, Verdict verdict, Score... scores) {
        PlayEvent.Result result = new PlayEvent.Result(verdict, 1000, false, List.of(scores));
        record.add(new PlayEvent(playId, record.key(), "Hard", Optional.of(result)));
    }

    @Test
    void theScoresOfAWinComeFirstInTheOrderThatTheGameGaveThem() {
        end("a", Verdict.LOST, Score.higherIsBetter("Cheese", 3));
        end("b", Verdict.WON, Score.lowerIsBetter("Moves", 50));
        end("c", Verdict.WON, Score.lowerIsBetter("Over par", 9), Score.lowerIsBetter("Moves", 60));
        end("d", Verdict.LOST, Score.higherIsBetter("Cheese", 7));

        assertThat(record.bestScores())
                .extracting(Figure::asScore)
                .containsExactly("Over par 9", "Moves 50", "Cheese 7");
    }

    @Test
    void aLossWithNothingScoredSetsNoBest() {
        end("a", Verdict.LOST, Score.higherIsBetter("Cheese", 0));

        assertThat(record.bestScores()).isEmpty();
    }

    @Test
    void aSecondEndingOfOnePlayCountsAsUndo() {
        end("a", Verdict.WON, Score.lowerIsBetter("Hints", 12));
        end("a", Verdict.WON, Score.lowerIsBetter("Hints", 0));

        assertThat(record.bestScores()).containsExactly(new Figure("Hints", 0, false, true));
    }
}
