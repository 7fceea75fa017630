package dev.parlour.city.internal.level;

import static dev.parlour.city.TestCities.SMALL;
import static dev.parlour.city.TestCities.SMALL_MAP;
import static dev.parlour.city.TestCities.walk;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.city.BigCity;
import dev.parlour.city.TestCities;
import dev.parlour.core.InvalidWorldException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** In these levels a slash stands for a line break. */
class LevelReaderTest {
    @TempDir
    Path folder;

    private BigCity load(String text) throws IOException {
        return new BigCity(Files.writeString(folder.resolve("city.txt"), text.replace('/', '\n'))
                .toString());
    }

    static Stream<String> spellings() {
        String oneLine = SMALL.replace('\n', ' ');
        String unspaced = "3 4/sb../b.b./..../3/2/0 1/1 2";
        return Stream.of(
                SMALL,
                SMALL.strip(),
                SMALL.replace("\n", "  \n"),
                "\n" + SMALL.replace("\n", "\n \n"),
                SMALL.replace("\n", "\r\n"),
                SMALL.replace(' ', '\t'),
                SMALL.replace(' ', '\u00A0'),
                SMALL.replace('b', 'B').replace('s', 'S'),
                SMALL.replace("1 2", "1, 2").replace("0 1", "0,1"),
                SMALL.replace(' ', ';'),
                "3,4,,/s,b,.,./b,.,b,./.,.,.,./3,,,/2,,,/0,1,,/1,2,,",
                SMALL.replace('.', 's'),
                SMALL.replace('s', 'b'),
                SMALL.replace('.', '0'),
                SMALL.replace(".", "\uD83C\uDF33"),
                unspaced,
                unspaced.replace('.', '-'),
                unspaced.replace('/', ' '),
                oneLine,
                oneLine.replace('.', '0'),
                oneLine.replace("1 2", "1, 2"),
                oneLine + "rules sniff",
                "My first city//" + SMALL,
                "Level 2/" + SMALL,
                "2 cheeses, 1 trap/" + SMALL,
                SMALL + "RULES  Sniff",
                SMALL + "rules sniff/---/1 2/s b/1/1/0 1");
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void readsALevelHoweverItIsTyped(String text) throws IOException {
        BigCity city = load(text);
        assertThat(city).hasToString(SMALL_MAP);
        assertThat(walk(city, "dddus").toString()).endsWith("moves - 3\ncheese collected - 2\ntraps escaped - 1\n");
    }

    @Test
    void readsAFileSavedAsUtf16() throws IOException {
        Path file = Files.writeString(folder.resolve("wide.txt"), SMALL, UTF_16);
        assertThat(new BigCity(file.toString())).hasToString(SMALL_MAP);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                            | 1 | No dimension to read
            s ./. b/1/1/1 1               | 1 | No dimension to read
            s . . b 1 1 1 1               | 1 | No dimension to read
            s . . b/1 1/1 1               | 1 | No dimension to read
            b 5/s ./. b/1/1/1 1           | 1 | No dimension to read
            2/s ./. b/1/1/1 1             | 1 | No dimension to read
            One/Two/1 2/s b/1/0           | 1 | No dimension to read
            0 0                           | 1 | No grid to read
            Title//3 0                    | 3 | No grid to read
            -1 2/s b                      | 1 | Bad dimensions for the grid. Saw "-1 2" expected 1 to 2000 each
            2 2001                        | 1 | Bad dimensions for the grid. Saw "2 2001" expected 1 to 2000 each
            9999999999 1                  | 1 | Bad dimensions for the grid. Saw "9999999999 1" expected 1 to 2000 each
            3 2/s b                       | 2 | Inaccurate number of rows of cheese in the file. Saw 1 expected 3
            1 2/s b/. ./1/0               | 3 | Inaccurate number of rows of cheese in the file. Saw 2 expected 1
            4 5/s . . ./. b . ./. . . ./1/1/1 1 | 2 | Inaccurate number of columns of cheese in the file. Saw 4 expected 5
            4 5 s . . . . b . . . . . . 1 1 1 1 | 1 | Inaccurate number of columns of cheese in the file. Saw 4 expected 5
            2 3/s . b/12/1/0 2            | 3 | Inaccurate number of columns of cheese in the file. Saw 1 expected 3
            2 3 s . b 1 1 0 2             | 1 | Inaccurate number of columns of cheese in the file. Saw 1 expected 3
            1 2/s.b/1/0                   | 2 | Inaccurate number of columns of cheese in the file. Saw 3 expected 2
            1 2/s ./0/0                   | 3 | No boxes on grid
            1 2/s .                       | 2 | No boxes on grid
            1 2/s b/one/1                 | 3 | Bad number of boxes in the file. Saw "one" expected a count
            1 2/s b/1                     | 3 | No number of cheese boxes to read
            1 2/s b/1/-1                  | 4 | Bad number of cheese boxes in the file. Saw "-1" expected a count
            1 2/s b/1/2/0 1               | 4 | More cheese than boxes in the file. Saw 2 expected at most 1
            2 2/s ./. b/1/1               | 5 | Inaccurate number of rows of cheese positions in the file. Saw 0 expected 1
            2 2 s . . b 1 1               | 1 | Inaccurate number of rows of cheese positions in the file. Saw 0 expected 1
            1 2/s b/1/1/rules sniff       | 4 | Inaccurate number of rows of cheese positions in the file. Saw 0 expected 1
            1 3/s b b/2/1/0 1/0 2         | 6 | Inaccurate number of rows of cheese positions in the file. Saw 2 expected 1
            1 2/s b/1/1/1                 | 5 | Inaccurate number of columns of cheese positions in the file. Saw 1 expected 2
            1 2/s b/1/1/0 x               | 5 | Bad cheese position in the file. Saw "0 x" expected two whole numbers
            1 2/s b/1/1/1 0               | 5 | Cheese position outside the grid. Saw (1, 0) expected (0, 0) to (0, 1)
            1 3/s b b/2/2/0 1/0 1         | 6 | Repeated cheese position in the file. Saw (0, 1) twice
            1 2/s b/1/0/rules snuff       | 5 | Unknown rules in the file. Saw "rules snuff" expected "rules sniff"
            1 2/s b/1/0/bye               | 5 | Extra text after the cheese positions. Saw "bye" expected the end of the file
            """)
    void saysWhatIsWrongAndThePlayerAlsoLearnsWhere(String text, int line, String message) {
        assertThatThrownBy(() -> load(text))
                .isExactlyInstanceOf(IOException.class)
                .hasMessage(message);
        assertThatThrownBy(() -> TestCities.GAME.start(text.replace('/', '\n'), 0))
                .hasMessageStartingWith(message + ". ")
                .isInstanceOfSatisfying(
                        InvalidWorldException.class, e -> assertThat(e.line()).isEqualTo(line));
    }

    @Test
    void namesAFileThatIsNotThere() {
        String name = folder.resolve("nowhere.txt").toString();
        assertThatThrownBy(() -> new BigCity(name))
                .isExactlyInstanceOf(IOException.class)
                .hasMessage("The file " + name + " was not found");
    }

    @Test
    void trapsEscapedFollowsTheStatedCountNotTheDrawing() throws IOException {
        assertThat(walk(load("1 2/s b/5/1/0 1"), "d").toString()).endsWith("traps escaped - 4\n");
    }

    @Test
    void cheeseInNoBoxLoadsButCannotBeCollected() throws Exception {
        BigCity city = walk(load("1 3/s . b/2/2/0 1/0 2"), "dd");
        assertThat(TestCities.play("1 3\ns . b\n2\n2\n0 1\n0 2", "dd").cheeseCollected())
                .isEqualTo(1);
        assertThat(city).hasToString(". . s\n");
    }

    @Test
    void namesTheLimitThatAFilePasses() {
        assertThatThrownBy(() -> load("2001 1/s")).hasMessageContaining("1 to 2000");
        assertThatThrownBy(() -> load("1 2/" + "b".repeat(100_001)))
                .hasMessage("More than 100000 characters on a line");
        assertThatThrownBy(() -> load("1 2/" + "b b/".repeat(10_002))).hasMessageEndingWith("Saw over 10000 too many");
        assertThatThrownBy(() -> TestCities.GAME.start("1 2 s b 1 1 0 1\n---\n".repeat(367), 0))
                .hasMessageStartingWith("More than 366 days");
    }

    @Test
    void readsTheLargestGrid() throws Exception {
        BigCity city = load("2000 2000/" + (".".repeat(1999) + "b/").repeat(2000) + "2000/1/1999 1999");
        assertThat(new String(city.extractColumn(1999))).isEqualTo("b".repeat(2000));
    }
}
