package dev.parlour.city.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.city.TestCities;
import dev.parlour.city.internal.CityWorlds;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.LevelReader;
import dev.parlour.city.internal.level.Square;
import dev.parlour.core.Dice;
import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FairnessTest {
    private final Game<?> game = TestCities.GAME;

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3, 4, 5, -1, Long.MIN_VALUE})
    void eachGradeIsWonAtItsGradeAndNotBelow(long seed) throws Exception {
        Level easy = LevelReader.read(new CityWorlds.Easy().text(seed));
        Level medium = LevelReader.read(new CityWorlds.Medium().text(seed));
        Level hard = LevelReader.read(new CityWorlds.Hard().text(seed));

        assertThat(List.of(easy, medium, hard))
                .extracting(level -> level.rows() + "x" + level.columns() + " "
                        + level.boxes().cardinality() + " " + level.traps().cardinality())
                .containsExactly("6x6 14 5", "8x8 24 9", "8x8 24 9");
        assertThat(new BruteForceSolver(easy, 1).wins).isTrue();
        assertThat(new BruteForceSolver(medium, 1).wins).isFalse();
        assertThat(new BruteForceSolver(medium, 2)).matches(play -> play.wins && play.steps[2] >= 4);
        assertThat(new BruteForceSolver(hard, 2).wins).isFalse();
        assertThat(new BruteForceSolver(hard, 4)).matches(play -> play.wins && play.steps[3] + play.steps[4] >= 2);
    }

    @Test
    void winterHasSevenFairDaysThatGrowHarder() throws Exception {
        String text = new CityWorlds.Winter().text(1);

        assertThat(LevelReader.readAll(text)).allMatch(day -> new BruteForceSolver(day, 4).wins);
        assertThat(game.check(text))
                .extracting(finding -> finding.message().replaceFirst(".*at grade (\\w+).*", "$1"))
                .filteredOn(word -> !word.contains(" "))
                .containsExactly("easy", "easy", "easy", "medium", "medium", "hard", "hard");
    }

    @Test
    void aBoxsNeighboursDoNotGiveItAway() throws Exception {
        int pairs = 0;
        int unlike = 0;
        for (long seed = 0; seed < 5; seed++) {
            Level level = LevelReader.read(new CityWorlds.Medium().text(seed));
            for (int box : level.boxes().stream().toArray()) {
                for (int next : new int[] {box % 8 < 7 ? box + 1 : 0, box + 8}) {
                    pairs += level.boxes().get(next) ? 1 : 0;
                    unlike += level.boxes().get(next)
                                    && level.traps().get(next) != level.traps().get(box)
                            ? 1
                            : 0;
                }
            }
        }

        assertThat(100 * unlike / pairs).isBetween(40, 60);
    }

    @Test
    void theCheckAgreesWithBruteForceOnRandomCities() throws Exception {
        Set<Boolean> verdicts = new HashSet<>();
        Dice dice = Dice.of(9);
        List<Square> squares = new ArrayList<>(
                IntStream.range(1, 16).mapToObj(index -> Square.at(index, 4)).toList());
        for (int round = 0; round < 400; round++) {
            dice.shuffle(squares);
            String text = Level.format(4, 4, squares.subList(0, 8), squares.subList(2, 8)) + "rules sniff";
            boolean isFair = new BruteForceSolver(LevelReader.read(text), 5).wins;

            assertThat(game.check(text).stream().noneMatch(finding -> finding.severity() == Finding.Severity.ERROR))
                    .as(text)
                    .isEqualTo(isFair);
            verdicts.add(isFair);
        }

        assertThat(verdicts).hasSize(2);
    }

    @Test
    void walledInCheeseFailsTheCheckAndAWrongCountIsAWarning() {
        assertThat(game.check("1 3\ns b b\n5\n1\n0 2"))
                .containsExactly(
                        Finding.warning("The number of boxes is given as 5, but the grid shows 2. Make them agree.")
                                .atLine(3),
                        Finding.error("1 of 1 cheeses can't be reached. The one at (0, 2) is walled in by traps."
                                        + " Move one of them.")
                                .atLine(5));
    }
}
