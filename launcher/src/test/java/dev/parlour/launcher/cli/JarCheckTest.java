package dev.parlour.launcher.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.anyString;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.GameInfo;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.World;
import dev.parlour.core.WorldInfo;
import dev.parlour.core.internal.catalog.FoundGame;
import dev.parlour.core.internal.catalog.FoundWorld;
import dev.parlour.core.internal.catalog.GameEntry;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.View;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class JarCheckTest {
    private final Game<State> game = mock();

    @Test
    void aGameThatNeverReturnsFailsAtTheLimit() throws Exception {
        when(game.start("", 1)).then(call -> new LinkedBlockingQueue<State>().take());

        JarCheck.Verdict verdict =
                JarCheck.checkConformance(entry(), "stuck.jar", Path.of("stuck.jar"), Duration.ZERO, stage -> {});

        assertThat(verdict.passes()).isFalse();
        assertThat(verdict.text()).startsWith("error: Stuck (stuck) did not finish a step of the check in 0 s.");
    }

    @Test
    void aBrokenRuleIsReportedWithItsJarAndSeed() {
        JarCheck.Verdict verdict =
                JarCheck.checkConformance(entry(), "stuck.jar", Path.of("stuck.jar"), Duration.ofDays(1), stage -> {});

        assertThat(verdict.passes()).isFalse();
        assertThat(verdict.text())
                .contains("every world starts", "parlour --plugins \"stuck.jar\" play stuck --seed 1");
    }

    @Test
    void anUnwinnableWorldAMissingPictureAndAMissingCoverAreErrors() throws Exception {
        startWith(Cell.of("@", "you").over(Cell.of("#", "wall").withPicture("wall.svg")));
        when(game.info()).thenReturn(GameInfo.of("maze", "Maze", "").withCover("cover.png"));
        when(game.check("shut")).thenReturn(List.of(Finding.error("It can't be won.")));
        List<String> stages = new ArrayList<>();

        JarCheck.Verdict verdict = check("maze.jar", stages);

        assertThat(verdict.passes()).isFalse();
        assertThat(verdict.text())
                .contains(
                        "shut (seed 1): error: It can't be won.",
                        "wall.svg is not in the jar",
                        "cover.png is not in the jar");
        assertThat(stages).containsExactly("playing shut", "checking shut");
    }

    @Test
    void anAddOnIsNeitherPlayedInNorBlamedForItsGamesWorlds() throws Exception {
        startWith(Cell.of("#", "wall").withPicture("wall.svg"));
        when(game.info()).thenReturn(GameInfo.of("maze", "Maze", ""));
        when(game.check("shut")).thenReturn(List.of(Finding.error("It can't be won.")));
        List<String> stages = new ArrayList<>();

        assertThat(check("more.jar", stages).passes()).isTrue();
        assertThat(stages).containsExactly("playing open", "checking open");
    }

    private void startWith(Cell cell) throws Exception {
        State state = mock();
        when(state.status()).thenReturn(Status.PLAYING);
        when(state.view()).thenReturn(View.of(Board.of(1, 1, (row, column) -> cell)));
        when(game.start(anyString(), anyLong())).thenReturn(state);
    }

    private JarCheck.Verdict check(String jar, List<String> stages) {
        List<FoundWorld> worlds = List.of(world("shut", "maze.jar"), world("open", "more.jar"));
        GameEntry entry = new GameEntry(FoundGame.of(game, "maze.jar"), List.of(), worlds);
        return JarCheck.checkConformance(entry, jar, Path.of(jar), Duration.ofDays(1), stages::add);
    }

    private static FoundWorld world(String id, String jar) {
        return FoundWorld.of(World.of(WorldInfo.of("maze", id, id, ""), id), jar);
    }

    private GameEntry entry() {
        when(game.info()).thenReturn(GameInfo.of("stuck", "Stuck", ""));
        return new GameEntry(FoundGame.of(game, "stuck.jar"), List.of(), List.of());
    }
}
