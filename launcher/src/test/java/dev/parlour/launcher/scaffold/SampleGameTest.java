package dev.parlour.launcher.scaffold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.core.Choice;
import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.core.HasEnding;
import dev.parlour.core.Score;
import dev.parlour.core.State;
import dev.parlour.core.Status;
import dev.parlour.core.World;
import dev.parlour.core.testing.GameKit;
import dev.parlour.core.testing.Play;
import dev.parlour.core.view.Board;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SampleGameTest {
    private URLClassLoader loader;
    private World dusk;
    private GameKit kit;

    @BeforeAll
    void buildUnderANameThatJavaReserves(@TempDir Path folder) throws IOException {
        loader = new URLClassLoader(
                new URL[] {SampleGame.jar(folder, "class").toUri().toURL()},
                getClass().getClassLoader());
        dusk = provider(World.class);
        Game<?> game = provider(Game.class);
        Command<?> go = provider(Command.class);
        kit = GameKit.of(game).withCommands(go).withWorlds(dusk);
    }

    @AfterAll
    void close() throws IOException {
        loader.close();
    }

    @Test
    void theTownCanBeLitInFifteenSteps() throws IOException {
        char[][] town = dusk.text(1).lines().map(String::toCharArray).toArray(char[][]::new);

        String route = route(town, 0, 0, 15, -1);

        assertThat(route).isNotEmpty();
        Play play = kit.play("dusk", 1);
        play.transcript(route.split(","));
        assertThat(play.status()).isEqualTo(Status.WON);
    }

    @Test
    void theStepsAreTheScore() {
        Play play = kit.playText(SampleGame.SMALL_WORLD, 1);
        SampleGame.WINNING_LINES.forEach(play::send);

        assertThat(play.state(HasEnding.class).ending().scores()).containsExactly(Score.lowerIsBetter("Steps", 3));
    }

    @Test
    void theGameIsAtMost130Lines() throws Exception {
        assertThat(Template.files(GameName.of(Path.of("mygame")), "0").entrySet().stream()
                        .filter(file -> file.getKey().startsWith("src/main/java/"))
                        .flatMap(file -> file.getValue().lines()))
                .hasSizeBetween(1, 130);
    }

    @Test
    void onlyOpenNeighboursCanBeClickedOrChosen() {
        Play play = kit.playText(SampleGame.SMALL_WORLD, 1);
        play.send("go right");
        Board board = (Board) play.state(State.class).view().panels().get(0);

        assertThat(board.cell(0, 2).click()).contains("go right");
        assertThat(board.cell(1, 1).click()).isEmpty();
        assertThat(board.cell(1, 2).click()).isEmpty();
        assertThat(play.choices())
                .filteredOn(Choice::isAvailable)
                .extracting(Choice::command)
                .containsExactly("go left", "go right");
    }

    @ParameterizedTest
    @CsvSource({"'', line 1", "3/.., line 1", "*./., line 2", "*./*x, line 2", "#., line 1", "*.//*., line 2"})
    void aBadWorldIsRefusedAtItsLine(String text, String line) {
        assertThatThrownBy(() -> kit.playText(text.replace('/', '\n'), 1)).hasMessageContaining(line);
    }

    private <T> T provider(Class<T> type) {
        return ServiceLoader.load(type, loader).stream()
                .filter(found -> found.type().getClassLoader() == loader)
                .findFirst()
                .orElseThrow()
                .get();
    }

    /** Searches for lines that light the town without turning back, and returns null if there are none. */
    private static String route(char[][] town, int row, int column, int steps, int last) {
        long dark = Stream.of(town)
                .flatMapToInt(line -> new String(line).chars())
                .filter(square -> square == '.')
                .count();
        if (dark == 0 || dark > steps) {
            return dark == 0 ? "" : null;
        }
        int[][] ways = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        for (int way = 0; way < ways.length; way++) {
            int r = row + ways[way][0];
            int c = column + ways[way][1];
            if ((way ^ 1) != last && r >= 0 && r < town.length && c >= 0 && c < town[r].length && town[r][c] != '#') {
                char before = town[r][c];
                town[r][c] = before == '*' ? '.' : '*';
                String rest = route(town, r, c, steps - 1, way);
                town[r][c] = before;
                if (rest != null) {
                    return "go " + List.of("up", "down", "left", "right").get(way) + "," + rest;
                }
            }
        }
        return null;
    }
}
