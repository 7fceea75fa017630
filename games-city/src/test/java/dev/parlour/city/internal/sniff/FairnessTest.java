package dev.parlour.city.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.city.TestCities;
import dev.parlour.city.internal.CityWorlds;
import dev.parlour.city.internal.level.Level;
import dev.parlour.city.internal.level.LevelReader;
import dev.parlour.city.internal.level.Square;
import dev.parlour.city.internal.sniff.Solver.Grade;
import dev.parlour.core.Configurable;
import dev.parlour.core.Dice;
import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.Options;
import dev.parlour.core.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FairnessTest {
    private static final List<Grade> GRADES = List.of(Grade.values());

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
        assertThat(new BruteForceSolver(hard, 4)).matches(play -> play.wins && play.steps[3] + play.steps[4] >= 3);
    }

    /** Each grade gets both extremes and three other sizes, or every size with {@code -DeverySize=true}. */
    static Stream<Arguments> sizes() {
        return GRADES.stream()
                .flatMap(grade -> IntStream.range(0, 144)
                        .filter(size -> Boolean.getBoolean("everySize")
                                || size == 0
                                || size == 143
                                || (size / 12 % 4 == GRADES.indexOf(grade) && size % 12 == (5 * (size / 12) + 3) % 12))
                        .mapToObj(size -> Arguments.of(grade, 5 + size / 12, 5 + size % 12)));
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void everySizeIsWonAtItsGradeAndNotBelow(Grade grade, int rows, int columns) throws Exception {
        Level level = LevelReader.read(SniffGenerator.of(grade, rows, columns).generate(Dice.of(rows * 17L + columns)));
        List<Integer> clues = List.of(0, 1, 2, 4, BruteForceSolver.ALL);
        BruteForceSolver play = new BruteForceSolver(level, clues.get(GRADES.indexOf(grade) + 1));

        assertThat(List.of(level.rows(), level.columns())).containsExactly(rows, columns);
        assertThat(play.wins).isTrue();
        assertThat(new BruteForceSolver(level, clues.get(GRADES.indexOf(grade))).wins)
                .isFalse();
        if (grade == Grade.HARD) {
            int half = (level.cheese().size() + 1) / 2;
            assertThat(play.eatenAtHardSteps).anyMatch(eaten -> eaten < half).anyMatch(eaten -> eaten >= half);
        }
    }

    @Test
    void fromHardUpNoCityOpensOnAZero() throws Exception {
        for (World world : List.of(new CityWorlds.Hard(), new CityWorlds.Fiendish())) {
            Level level = LevelReader.read(world.text(7));
            SniffState start = new SniffState(level, level::hasBox);

            assertThat(start.numbers()).hasSizeGreaterThan(1).allMatch(square -> start.number(square) > 0);
        }
    }

    @Test
    void theSizeOptionSetsRowsAndColumns() throws Exception {
        Configurable world = new CityWorlds.Medium();

        assertThat(world.text(1, Options.of(world.options(), Map.of("size", "5x12"))))
                .startsWith("5 12\n");
        assertThatThrownBy(() -> Options.of(world.options(), Map.of("size", "17x8")))
                .hasMessageContaining("from 5x5 to 16x16");
    }

    @Test
    void aGradeThatACityHasNoRoomForIsRefused() {
        assertThatThrownBy(() -> new SniffGenerator(5, 5, 2, 1, Grade.MEDIUM, 2).generate(Dice.of(1)))
                .hasMessage("No medium city of 5x5 was found for this seed. Choose a larger size or another seed.");
    }

    @Test
    void aLaterDayThatCannotBeWonIsNamed() {
        assertThat(game.check("1 2\ns b\n1\n1\n0 1\n---\n1 3\ns b .\n1\n1\n0 2"))
                .filteredOn(finding -> finding.severity() != Finding.Severity.NOTE)
                .hasSize(2)
                .allMatch(finding -> finding.message().startsWith("Day 2: "));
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
