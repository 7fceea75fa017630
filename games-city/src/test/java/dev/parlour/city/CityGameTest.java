package dev.parlour.city;

import static dev.parlour.city.TestCities.SMALL;
import static dev.parlour.city.TestCities.play;
import static dev.parlour.city.TestCities.walk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.city.internal.PlayState;
import dev.parlour.city.internal.level.LevelReader;
import dev.parlour.core.Choice;
import dev.parlour.core.Finding;
import dev.parlour.core.Game;
import dev.parlour.core.InvalidWorldException;
import dev.parlour.core.Status;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Panel;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CityGameTest {
    private final Game<?> game = ServiceLoader.load(Game.class).findFirst().orElseThrow();

    private static Board board(String level, String keys) throws InvalidWorldException {
        return (Board) play(level, keys).view().panels().get(0);
    }

    private static List<Cell> cells(Board board) {
        return IntStream.range(0, board.rows() * board.columns())
                .mapToObj(i -> board.cell(i / board.columns(), i % board.columns()))
                .toList();
    }

    @Test
    void introducesTheGoalAndTheKeys() throws Exception {
        assertThat(game.info().id()).isEqualTo("city");
        assertThat(String.join("\n", game.start(SMALL, 0).intro()))
                .contains("all 2 cheeses", "trap", "w (up)", "Undo with u")
                .doesNotContain("Warning");
    }

    @ParameterizedTest
    @CsvSource({"d, PLAYING", "dds, WON", "s, LOST"})
    void thePlainViewIsTheCitysOwnText(String keys, Status status) throws Exception {
        PlayState play = play(SMALL, keys);
        assertThat(play.status()).isEqualTo(status);
        assertThat(play.view().text())
                .isEqualTo(walk(new BigCity(LevelReader.read(SMALL)), keys).toString());
    }

    @Test
    void choicesKeepTheirPlacesAndMarkWhatLeadsNowhere() throws Exception {
        assertThat(play(SMALL, "").choices())
                .containsExactly(
                        Choice.of("Up", "up").unavailable(),
                        Choice.of("Down", "down"),
                        Choice.of("Left", "left").unavailable(),
                        Choice.of("Right", "right"),
                        Choice.of("Undo", "undo").unavailable());
        assertThat(play(SMALL, "ds").choices()).hasSize(5).allMatch(Choice::isAvailable);
    }

    @Test
    void panelsShowTheBoardTheCountsAndAtLastTheResults() throws Exception {
        assertThat(play(SMALL, "dd").view().panels())
                .extracting(Panel::text)
                .containsExactly(". , s .\nb . b .\n. . . .\n", "Moves: 2\nCheese: 1 of 2\nUndo steps: 2\n");
        assertThat(play(SMALL, "dds").view().panels().get(2).text()).startsWith("Suzie outsmarted");
    }

    @Test
    void aTrapLooksJustLikeACheese() throws Exception {
        String swapped = SMALL.replace("0 1\n", "1 0\n");
        assertThat(cells(board(SMALL, ""))).usingRecursiveComparison().isEqualTo(cells(board(swapped, "")));
    }

    @Test
    void aClickWalksToAnyOtherSquareWhileSheRoams() throws Exception {
        Board board = board(SMALL, "ds");
        assertThat(board.cell(1, 1).click()).isEmpty();
        assertThat(board.cell(2, 3).click()).contains("go 2 3");
        assertThat(cells(board(SMALL, "s"))).allMatch(cell -> cell.click().isEmpty());
    }

    @ParameterizedTest
    @CsvSource({
        "'', 0, 0, Suzie",
        "'', 1, 0, box",
        "d, 0, 1, Suzie with cheese",
        "dd, 0, 1, crumbs",
        "dda, 0, 1, Suzie",
        "s, 1, 0, Suzie in a trap"
    })
    void everyPieceHasALabelAndAPictureInTheJar(String keys, int row, int column, String label) throws Exception {
        Cell cell = board(SMALL, keys).cell(row, column);
        assertThat(cell.label()).isEqualTo(label);
        assertThat(BigCity.class.getResource("/" + cell.picture().orElseThrow()))
                .isNotNull();
    }

    @Test
    void suzieKeepsOneIdOverTheStreetAndHerTrapIsSelected() throws Exception {
        Cell start = board(SMALL, "").cell(0, 0);
        Cell trapped = board(SMALL, "s").cell(1, 0);

        assertThat(trapped.id()).isPresent().isEqualTo(start.id());
        assertThat(trapped.below().map(Cell::label)).contains("street");
        assertThat(start.isSelected()).isFalse();
        assertThat(trapped.isSelected()).isTrue();
    }

    @Test
    void cheeseInNoBoxIsFoundByTheCheckAndToldAtTheStart() throws Exception {
        String level = SMALL.replace("1 2\n", "2 2\n");
        String warning = "The cheese at (2, 2) is in no box, so this level cannot be won."
                + " Draw a b there, or correct the position: row, then column, counted from 0.";
        assertThat(game.check(SMALL)).containsExactly(Finding.note("All the cheese can be reached."));
        assertThat(game.check(level))
                .containsExactly(
                        Finding.warning(warning).atLine(8),
                        Finding.error("1 of 2 cheeses can't be reached. The one at (2, 2) is in no box.")
                                .atLine(8));
        assertThat(game.start(level, 0).intro()).noneMatch(paragraph -> paragraph.contains(warning));
    }

    @Test
    void manyLooseCheesesAreSummedUp() {
        List<Finding> findings = game.check("1 6\ns.....\n5\n5\n0 0\n0 1\n0 2\n0 3\n0 4");
        assertThat(findings)
                .filteredOn(finding -> finding.message().contains("no box"))
                .hasSize(5);
        assertThat(findings.get(0).message()).contains("Suzie starts there");
        assertThat(findings.get(3).message()).contains("5 in all");
    }

    @Test
    void aFaultInALaterDayNamesItsLine() {
        assertThatThrownBy(() -> game.start(SMALL + "---\n1 2\ns b .\n", 0))
                .isInstanceOfSatisfying(
                        InvalidWorldException.class, e -> assertThat(e.line()).isEqualTo(11));
    }
}
