package dev.parlour.city;

import static dev.parlour.city.TestCities.SMALL;
import static dev.parlour.city.TestCities.SMALL_MAP;
import static dev.parlour.city.TestCities.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.parlour.city.internal.level.LevelException;
import dev.parlour.city.internal.level.LevelReader;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BigCityTest {
    private static BigCity small(String keys) throws LevelException {
        return walk(new BigCity(LevelReader.read(SMALL)), keys);
    }

    @Test
    void hasExactlyTheSpecifiedPublicMembers() {
        assertThat(Stream.concat(
                                Stream.of(BigCity.class.getConstructors()),
                                Stream.of(BigCity.class.getDeclaredMethods()))
                        .filter(member -> Modifier.isPublic(member.getModifiers()))
                        .map(member -> member.toString().replaceAll("(dev.parlour.city|java.lang|java.io)\\.", "")))
                .containsExactlyInAnyOrder(
                        "public BigCity(int,int,int,int,int[][])",
                        "public BigCity(String) throws IOException",
                        "public void BigCity.move(char)",
                        "public void BigCity.undo()",
                        "public boolean BigCity.isRoamingCity()",
                        "public char[] BigCity.extractRow(int) throws DataDoesNotExistException",
                        "public char[] BigCity.extractColumn(int) throws DataDoesNotExistException",
                        "public String BigCity.toString()");
        assertThat(BigCity.class.getDeclaredFields())
                .filteredOn(field -> !Modifier.isStatic(field.getModifiers()))
                .allMatch(field -> Modifier.isPrivate(field.getModifiers()));
    }

    @Test
    void drawsCheeseWhereItIsTold() {
        assertThat(new BigCity(2, 3, 2, 2, new int[][] {{1, 1}, {0, 2}})).hasToString("s . b\n. b .\n");
    }

    @Test
    void aTrapCanLandOnEveryFreeSquareAndNoOther() {
        Set<String> maps = new HashSet<>();
        for (long seed = 0; seed < 200; seed++) {
            maps.add(new BigCity(2, 2, 2, 1, new int[][] {{0, 1}}, seed).toString());
        }
        assertThat(maps).containsExactlyInAnyOrder("s b\nb .\n", "s b\n. b\n");
    }

    @Test
    void fillsTheLargestGridCompletely() {
        BigCity city = new BigCity(2000, 2000, 3_999_999, 1, new int[][] {{1999, 1999}});
        assertThat(city.toString().chars().filter(cell -> cell == 'b').count()).isEqualTo(3_999_999);
    }

    @Test
    void aCityWithoutCheeseIsWonFromTheStart() {
        String won = "Suzie outsmarted the exterminators and got away.\nmoves - 0\ncheese collected - 0\n";
        assertThat(walk(new BigCity(1, 2, 1, 0, new int[0][2]), "d"))
                .hasToString("s b\n" + won + "traps escaped - 1\n");
        assertThat(new BigCity(1, 1, 0, 0, new int[][] {})).hasToString("s\n" + won + "traps escaped - 0\n");
    }

    static Stream<Arguments> impossibleCities() {
        int[][] none = {};
        return Stream.of(
                arguments(0, 3, 0, 0, none, "not 0 by 3"),
                arguments(3, 2001, 0, 0, none, "not 3 by 2001"),
                arguments(2, 2, 4, 0, none, "0 to 3 boxes, not 4"),
                arguments(2, 2, -1, 0, none, "0 to 3 boxes, not -1"),
                arguments(2, 2, 1, 2, none, "which is 1, not 2"),
                arguments(2, 2, 1, -1, none, "which is 1, not -1"),
                arguments(2, 2, 1, 1, none, "has length 0"),
                arguments(2, 2, 1, 1, null, "is null"),
                arguments(2, 2, 1, 1, new int[][] {{1}}, "not [1]"),
                arguments(2, 2, 1, 1, new int[][] {{0, 0}}, "where Suzie starts"),
                arguments(2, 2, 1, 1, new int[][] {{0, 2}}, "(0, 2) is outside"),
                arguments(2, 2, 2, 2, new int[][] {{1, 1}, {1, 1}}, "(1, 1) is given twice"));
    }

    @ParameterizedTest
    @MethodSource("impossibleCities")
    void rejectsACityThatCannotExist(int rows, int cols, int boxes, int cheese, int[][] positions, String why) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new BigCity(rows, cols, boxes, cheese, positions))
                .withMessageContaining(why);
    }

    @Test
    void changingThePositionsAfterwardsMovesNoCheese() {
        int[][] positions = {{0, 1}};
        BigCity city = new BigCity(1, 2, 1, 1, positions);
        positions[0][1] = 0;
        assertThat(walk(city, "d").toString()).contains("got away");
    }

    @ParameterizedTest
    @ValueSource(strings = {"dds", "DDS", "d?x d\ns", "ddswasu"})
    void winsInEitherCaseIgnoringOtherKeysAndAllThatFollows(String keys) throws Exception {
        BigCity city = small(keys);
        assertThat(city.isRoamingCity()).isFalse();
        assertThat(city).hasToString("""
                . . . .
                b . s .
                . . . .
                Suzie outsmarted the exterminators and got away.
                moves - 3
                cheese collected - 2
                traps escaped - 1
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"s", "su", "sa"})
    void aTrapEndsTheGameForGood(String keys) throws Exception {
        assertThat(small(keys)).hasToString("""
                . b . .
                s . b .
                . . . .
                Suzie\u2019s reign of terror came to an end when she met a trap instead of cheese.
                moves - 1
                cheese collected - 0
                """);
    }

    @ParameterizedTest
    @CsvSource({"d, w", "dssa, a", "dss, s", "ddd, d"})
    void aMoveOffTheGridChangesNothingNotEvenTheHistory(String keys, char off) throws Exception {
        BigCity city = small(keys);
        assertThatThrownBy(() -> city.move(off))
                .isExactlyInstanceOf(IndexOutOfBoundsException.class)
                .hasMessage("This move takes Suzie out of the grid.");
        assertThat(city).hasToString(small(keys).toString());
        assertThat(walk(city, "u".repeat(keys.length()))).hasToString(SMALL_MAP);
    }

    @ParameterizedTest
    @CsvSource({"dad, 3, 1", "du, 0, 0", "dud, 1, 1", "ddu, 1, 1", "dadu, 2, 1", "daduuu, 0, 0", "uu, 0, 0"})
    void aCheeseCountsOnceAndOnlyWhileItsBoxIsGone(String keys, int moves, int cheese) throws Exception {
        BigCity city = small(keys);
        assertThat(city.moves()).isEqualTo(moves);
        assertThat(city.cheeseCollected()).isEqualTo(cheese);
        assertThat(city.isRoamingCity()).isTrue();
    }

    @Test
    void undoGoesBackFiveMovesAndNoFurther() throws Exception {
        String route = "dddssaa";
        BigCity city = small(route);
        for (int undone = 1; undone <= 7; undone++) {
            city.undo();
            assertThat(city)
                    .hasToString(
                            small(route.substring(0, Math.max(2, 7 - undone))).toString());
        }
        assertThat(walk(city, "s").toString()).contains("moves - 3\ncheese collected - 2");
    }

    @Test
    void extractsCopiesOfRowsAndColumns() throws Exception {
        BigCity city = small("");
        assertThat(city.extractRow(1)).containsExactly('b', '.', 'b', '.');
        assertThat(city.extractColumn(0)).containsExactly('s', 'b', '.');
        city.extractRow(0)[0] = 'x';
        city.extractColumn(0)[0] = 'x';
        assertThat(city).hasToString(SMALL_MAP);
    }

    @ParameterizedTest
    @CsvSource({"-1, -1", "3, 4"})
    void namesAnIndexThatDoesNotExist(int row, int column) throws Exception {
        BigCity city = small("");
        assertThatThrownBy(() -> city.extractRow(row))
                .isInstanceOf(DataDoesNotExistException.class)
                .hasMessage("BigCity grid does not have a row index of " + row);
        assertThatThrownBy(() -> city.extractColumn(column))
                .isInstanceOf(DataDoesNotExistException.class)
                .hasMessage("BigCity grid does not have a column index of " + column);
    }
}
