package dev.parlour.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.State;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.GameEntry;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class TimedCheckTest {
    private final Game<State> game = mock();

    @Test
    void aGameThatNeverReturnsFailsAtTheLimit() throws Exception {
        when(game.start("", 1)).then(call -> new LinkedBlockingQueue<State>().take());

        TimedCheck.Verdict verdict = TimedCheck.of(listing(), Duration.ofSeconds(1));

        assertThat(verdict.passes()).isFalse();
        assertThat(verdict.text()).startsWith("error: Stuck (stuck) did not finish the check in 1 s.");
    }

    @Test
    void aBrokenRuleIsReportedWithItsSeed() {
        TimedCheck.Verdict verdict = TimedCheck.of(listing(), Duration.ofMinutes(1));

        assertThat(verdict.passes()).isFalse();
        assertThat(verdict.text()).contains("every world starts", "parlour play stuck --seed 1");
    }

    private GameEntry listing() {
        when(game.info()).thenReturn(GameInfo.of("stuck", "Stuck", ""));
        return new GameEntry(FoundGame.of(game, "stuck.jar"), List.of(), List.of());
    }
}
