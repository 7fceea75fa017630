package dev.parlour.city;

import static dev.parlour.city.TestCities.SMALL;
import static dev.parlour.city.TestCities.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.parlour.city.internal.CityWorlds;
import dev.parlour.core.Choice;
import dev.parlour.core.Dice;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Snapshots;
import dev.parlour.core.view.Panel;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CitySnapshotsTest {
    /** Players' saves hold this form, so it must be read for good. */
    private static final String VERSION_1 = """
            city 1
            moves 2
            suzie 0 2
            emptied 1
            box 0 1
            steps dssaa
            end
            """;

    private final Snapshots<CityPlay> snapshots =
            new CityGame.Provider().snapshots().orElseThrow();

    private static CityPlay play(String level, String keys) throws InvalidWorldException {
        return (CityPlay) TestCities.play(level, keys);
    }

    private String write(CityPlay play) throws IOException {
        StringWriter out = new StringWriter();
        snapshots.write(play, out);
        return out.toString();
    }

    private CityPlay read(String snapshot, String level) throws IOException, InvalidWorldException {
        return snapshots.read(new StringReader(snapshot), level, 0);
    }

    private static List<Object> visibleState(CityPlay play) {
        return List.of(
                play.status(),
                play.choices(),
                play.view().text(),
                play.view().panels().stream().map(Panel::text).toList());
    }

    @Test
    void version1OpensWithItsFiveUndoSteps() throws Exception {
        assertThat(write(play(SMALL, "dddssaa"))).isEqualTo(VERSION_1);
        CityPlay play = read(VERSION_1, SMALL);
        walk(play.city(), "uuuuuu");
        assertThat(visibleState(play)).isEqualTo(visibleState(play(SMALL, "dddssaauuuuu")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "s", "dds", "dadadauuuuu"})
    void startsEndingsAndASpentHistoryComeBack(String keys) throws Exception {
        CityPlay play = play(SMALL, keys);
        assertThat(visibleState(read(write(play), SMALL))).isEqualTo(visibleState(play));
    }

    @ParameterizedTest
    @CsvSource({"1 2 s b 1 0, ''", "1 3 s b . 2 2 0 1 0 2, ddadada"})
    void levelsWithoutCheeseOrWithLooseCheeseComeBack(String level, String keys) throws Exception {
        CityPlay play = play(level, keys);
        assertThat(visibleState(read(write(play), level))).isEqualTo(visibleState(play));
    }

    static LongStream seeds() {
        return LongStream.range(0, 20);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aPlayRestoredBeforeEveryCommandHasTheSameFuture(long seed) throws Exception {
        String level = new CityWorlds.Classic().text(seed);
        CityPlay live = play(level, "");
        CityPlay restored = play(level, "");
        Dice dice = Dice.of(seed);
        for (int turn = 0; turn < 150 && !live.choices().isEmpty(); turn++) {
            int pick = dice.nextInt(5);
            Choice choice = live.choices().get(pick);
            String key = choice.isAvailable() ? "wsadu".substring(pick, pick + 1) : "u";
            restored = read(write(restored), level);
            walk(live.city(), key);
            walk(restored.city(), key);
            assertThat(visibleState(restored)).isEqualTo(visibleState(live));
        }
    }

    @Test
    void aSnapshotCutAnywhereIsRefused() {
        for (int length = 0; length < VERSION_1.strip().length(); length++) {
            String cut = VERSION_1.substring(0, length);
            assertThatIOException().isThrownBy(() -> read(cut, SMALL));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "city 1, city 4, city 1",
        "moves 2, moves -2, the number of moves",
        "moves 2, moves 3, moves is impossible",
        "moves 2, moves 0, moves is impossible",
        "suzie 0 2, suzie 0 4, outside the grid",
        "suzie 0 2, suzie 1 0, unopened box",
        "box 0 1, box 1 0, no cheese to take",
        "emptied 1, emptied 2/box 0 1, no cheese to take",
        "emptied 1, emptied 2/box 1 2, winning step",
        "dssaa, w, leaves the grid",
        "dssaa, sd, after the end",
        "dssaa, dssaaa, the latest steps",
        "end, end/more, after its end"
    })
    void aStateThatPlayCannotReachIsRefused(String right, String wrong, String why) {
        assertThatIOException()
                .isThrownBy(() -> read(VERSION_1.replace(right, wrong.replace('/', '\n')), SMALL))
                .withMessageContaining(why);
    }
}
