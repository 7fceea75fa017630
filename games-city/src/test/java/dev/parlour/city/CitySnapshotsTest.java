package dev.parlour.city;

import static dev.parlour.city.Cities.SMALL;
import static dev.parlour.city.Cities.play;
import static dev.parlour.city.Cities.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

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
    private static final String FIRST_FORM = """
            city 1
            moves 2
            suzie 0 2
            emptied 1
            box 0 1
            steps dssaa
            end
            """;

    private final Snapshots<Outing> snapshots =
            new CityGame.Provider().snapshots().orElseThrow();

    private String write(Outing outing) throws IOException {
        StringWriter out = new StringWriter();
        snapshots.write(outing, out);
        return out.toString();
    }

    private Outing read(String snapshot, String level) throws IOException, InvalidWorldException {
        return snapshots.read(new StringReader(snapshot), level, 0);
    }

    private static List<Object> seen(Outing outing) {
        return List.of(
                outing.status(),
                outing.choices(),
                outing.view().text(),
                outing.view().panels().stream().map(Panel::text).toList());
    }

    @Test
    void theFirstFormOpensWithItsFiveUndoSteps() throws Exception {
        assertThat(write(play(SMALL, "dddssaa"))).isEqualTo(FIRST_FORM);
        Outing outing = read(FIRST_FORM, SMALL);
        walk(outing.city(), "uuuuuu");
        assertThat(seen(outing)).isEqualTo(seen(play(SMALL, "dddssaauuuuu")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "s", "dds", "dadadauuuuu"})
    void startsEndingsAndASpentHistoryComeBack(String keys) throws Exception {
        Outing outing = play(SMALL, keys);
        assertThat(seen(read(write(outing), SMALL))).isEqualTo(seen(outing));
    }

    @ParameterizedTest
    @CsvSource({"1 2 s b 1 0, ''", "1 3 s b . 2 2 0 1 0 2, ddadada"})
    void levelsWithoutCheeseOrWithLooseCheeseComeBack(String level, String keys) throws Exception {
        Outing outing = play(level, keys);
        assertThat(seen(read(write(outing), level))).isEqualTo(seen(outing));
    }

    static LongStream seeds() {
        return LongStream.range(0, 20);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aPlayRestoredBeforeEveryCommandHasTheSameFuture(long seed) throws Exception {
        String level = ClassicCity.generate(seed);
        Outing live = play(level, "");
        Outing restored = play(level, "");
        Dice dice = Dice.of(seed);
        for (int turn = 0; turn < 150 && !live.choices().isEmpty(); turn++) {
            int pick = dice.nextInt(5);
            Choice choice = live.choices().get(pick);
            String key = choice.isAvailable() ? "wsadu".substring(pick, pick + 1) : "u";
            restored = read(write(restored), level);
            walk(live.city(), key);
            walk(restored.city(), key);
            assertThat(seen(restored)).isEqualTo(seen(live));
        }
    }

    @Test
    void aSnapshotCutAnywhereIsRefused() {
        for (int length = 0; length < FIRST_FORM.strip().length(); length++) {
            String cut = FIRST_FORM.substring(0, length);
            assertThatIOException().isThrownBy(() -> read(cut, SMALL));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "city 1, city 3, city 1",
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
                .isThrownBy(() -> read(FIRST_FORM.replace(right, wrong.replace('/', '\n')), SMALL))
                .withMessageContaining(why);
    }
}
