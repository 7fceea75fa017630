package dev.parlour.core.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.core.Dice;
import dev.parlour.core.Ending;
import dev.parlour.core.HiddenInformation;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Score;
import dev.parlour.core.TurnBased;
import dev.parlour.core.internal.catalog.GameSetup;
import dev.parlour.core.internal.search.NoughtsGame.Grid;
import dev.parlour.core.view.View;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MonteCarloSearchTest {
    private static final String EMPTY = ".........";

    private static String choose(String level, Grid grid, long seed) {
        return new ComputerPlayers(NoughtsGame.entry(), grid)
                .named("computer:" + level)
                .choose(grid, Dice.of(seed));
    }

    @ParameterizedTest
    @CsvSource({
        "easy, XX.OO...., mark 2",
        "medium, XX.OO...., mark 2",
        "hard, XX.OO...., mark 2",
        "hard, XX.OO.X.., mark 5"
    })
    void takesAnImmediateWinRatherThanBlocking(String level, String cells, String win) {
        for (int seed = 0; seed < 20; seed++) {
            assertThat(choose(level, new Grid(cells), seed)).isEqualTo(win);
        }
    }

    @ParameterizedTest
    @CsvSource({"medium, XX..O...., mark 2, 5", "hard, XX..O...., mark 2, 1", "hard, XO..X...., mark 8, 5"})
    void blocksAnImmediateLossEvenIfTheGameIsLostAnyway(String level, String cells, String block, int seeds) {
        for (int seed = 0; seed < seeds; seed++) {
            assertThat(choose(level, new Grid(cells), seed)).isEqualTo(block);
        }
    }

    @Test
    void theSeedAloneDecidesTheMoveAndTheStateStaysAsItIs() {
        Grid grid = new Grid(EMPTY);
        ComputerPlayer used = new ComputerPlayers(NoughtsGame.entry(), grid).named("computer:easy");
        Set<String> moves = new HashSet<>();
        for (int seed = 0; seed < 20; seed++) {
            String move = used.choose(grid, Dice.of(seed));
            assertThat(move).isEqualTo(choose("easy", grid, seed));
            moves.add(move);
        }

        assertThat(moves).hasSizeGreaterThan(1);
        assertThat(new String(grid.cells)).isEqualTo(EMPTY);
    }

    @Test
    void anInterruptEndsTheSearchAfterThePlayoutUnderWay() {
        AtomicInteger playouts = new AtomicInteger();
        Grid grid = new Grid(EMPTY) {
            @Override
            public TurnBased copy() {
                if (playouts.incrementAndGet() == 10) {
                    Thread.currentThread().interrupt();
                }
                return super.copy();
            }
        };

        assertThatThrownBy(() -> choose("hard", grid, 1)).isInstanceOf(CancellationException.class);
        assertThat(playouts).hasValue(10);
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void searchesOnlyInGuessesWhereInformationIsHidden() {
        class Misremembered extends Grid implements HiddenInformation {
            Misremembered() {
                super("XX..O.O..");
            }

            @Override
            public View viewFor(int player) {
                return view();
            }

            @Override
            public TurnBased guess(int player, Dice dice) {
                return new Grid("O...O.X.X");
            }
        }

        // The true position is won by mark 2, and the guess by mark 7.
        assertThat(choose("medium", new Misremembered(), 1)).isEqualTo("mark 7");
    }

    @Test
    void aScoreCountsOnlyIfItAgreesWithTheWinner() {
        Ending scored = Ending.of("Over")
                .withScore(Score.lowerIsBetter("Points", 0).forPlayer(0))
                .withScore(Score.lowerIsBetter("Points", 5).forPlayer(1))
                .withScore(Score.lowerIsBetter("Points", 10).forPlayer(2));

        assertThat(Rewards.of(scored.withWinners(0), 3)).containsExactly(1, 0.35, 0);
        assertThat(Rewards.of(scored.withWinners(2), 3)).containsExactly(0, 0, 1);
    }

    @Test
    void mediumNeverLosesAMatchToRandom() throws InvalidWorldException {
        Match match = new Match(List.of("random", "computer"));
        for (int seed = 0; seed < 20; seed++) {
            match.play(new GameSetup(NoughtsGame.entry(), EMPTY, seed));
        }

        assertThat(match.seats().get(0).wins()).isZero();
        assertThat(match.seats().get(1).wins()).isGreaterThan(12).isEqualTo(20 - match.draws());
    }
}
