package dev.parlour.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.State;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.GameEntry;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class JarCheckTest {
    private final Game<State> game = mock();

    @Test
    void aGameThatNeverReturnsFailsAtTheLimit() throws Exception {
        when(game.start("", 1)).then(call -> new LinkedBlockingQueue<State>().take());

        JarCheck.Verdict verdict = JarCheck.checkConformance(entry(), Path.of("stuck.jar"), Duration.ZERO);

        assertThat(verdict.passes()).isFalse();
        assertThat(verdict.text()).startsWith("error: Stuck (stuck) did not finish the check in 0 s.");
    }

    @Test
    void aBrokenRuleIsReportedWithItsJarAndSeed() {
        JarCheck.Verdict verdict = JarCheck.checkConformance(entry(), Path.of("stuck.jar"), Duration.ofDays(1));

        assertThat(verdict.passes()).isFalse();
        assertThat(verdict.text())
                .contains("every world starts", "parlour --plugins \"stuck.jar\" play stuck --seed 1");
    }

    private GameEntry entry() {
        when(game.info()).thenReturn(GameInfo.of("stuck", "Stuck", ""));
        return new GameEntry(FoundGame.of(game, "stuck.jar"), List.of(), List.of());
    }
}
