package dev.parlour.launcher.ui.screen.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.View;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BoardPanelTest {
    private static final View MINES = View.of(Board.of(
            2,
            3,
            (row, column) -> Cell.of("#", "hidden")
                    .withClick("dig " + row + " " + column)
                    .withSecondClick("flag " + row + " " + column)));

    private static View street(int row, int column, AtomicInteger asked) {
        return View.of(Board.of(2000, 2000, (r, c) -> {
                    asked.incrementAndGet();
                    return r == row && c == column ? Cell.of("猫", "cat") : Cell.of(".", "street");
                })
                .withFocus(row, column));
    }

    @Test
    void largeBoardScrollsWithItsFocusAndAsksOnlyForWhatShows() {
        AtomicInteger asked = new AtomicInteger();
        PanelDriver driver = new PanelDriver(street(900, 900, new AtomicInteger()), 30, 5, PanelDriver.FINE, true);
        assertThat(driver.show(street(1999, 0, asked))).isEqualTo("""
                ╭───────────────────────────↑╮
                │ .  .  .  .  .  .  .  .  .  │
                │ .  .  .  .  .  .  .  .  .  →
                │ 猫 .  .  .  .  .  .  .  .  │
                ╰─ 2000 × 2000  猫 cat ──────╯
                """);
        assertThat(asked).hasValue(27);
    }

    @Test
    void theMouseOnACellMarksThoseWithinItsReach() {
        Board board = Board.of(
                2, 3, (row, column) -> row + column == 0 ? Cell.of("1", "one").withReach(2) : Cell.of(".", "street"));
        PanelDriver driver = new PanelDriver(View.of(board), 30, 5, PanelDriver.FINE, true);
        String before = driver.picture();
        int x = before.lines().toList().get(1).indexOf('1');

        assertThat(driver.hover(x, 1)).isEqualTo(InputResult.HANDLED);
        assertThat(driver.picture()).containsSubsequence(" 1  +.+ +.+ ", "+.+ +.+  . ");
        assertThat(driver.hover(x + 4, 1)).isEqualTo(InputResult.HANDLED);
        assertThat(driver.picture()).isEqualTo(before);
        assertThat(driver.hover(x + 8, 1)).isEqualTo(InputResult.IGNORED);
    }

    @Test
    void numberedBoardShowsItsRowsAndColumns() {
        PanelDriver driver =
                new PanelDriver(View.of(((Board) MINES.panels().get(0)).numbered()), 30, 7, PanelDriver.FINE, true);
        assertThat(driver.picture()).isEqualTo("""
                ╭────────────────────────────╮
                │           0   1   2        │
                │         ╭───────────       │
                │       0 │ #   #   #        │
                │         │                  │
                │       1 │ #   #   #        │
                ╰─ # hidden ─────────────────╯
                """);
        assertThat(driver.click(20, 5, false)).isEqualTo(InputResult.send("dig 1 2"));
    }

    @Test
    void longColumnNumbersAreThinnedOutAndScrollWithTheBoard() {
        View field = View.of(
                Board.of(2000, 2000, (row, column) -> Cell.of(".", "street").withClick("go " + row + " " + column))
                        .withFocus(1000, 1000)
                        .numbered());
        assertThat(new PanelDriver(field, 40, 11, PanelDriver.FINE, true).picture())
                .startsWith("""
                ╭─────────────────────────────────────↑╮
                │            995       1000      1005  │
                │      ╭───────────────────────────────│
                │  997 │ . . . . . . . . . . . . . . . │
                """);
    }

    @Test
    void clickableBoardGetsACursor() {
        PanelDriver driver = new PanelDriver(MINES, 30, 5);
        assertThat(driver.press("right", "down", "down", "enter")).isEqualTo(InputResult.send("dig 1 1"));
        assertThat(driver.press("tab")).isEqualTo(InputResult.send("flag 1 1"));
        assertThat(driver.picture()).isEqualTo("""
                ╭────────────────────────────╮
                │         #   #   #          │
                │                            │
                │         #  [#]  #          │
                ╰─ hidden  # hidden ─────────╯
                """);
    }

    @Test
    void gameThatTakesTheArrowsGetsClicksButNoCursor() {
        PanelDriver driver = new PanelDriver(MINES, 30, 5, PanelDriver.FINE, true);
        assertThat(driver.press("enter")).isEqualTo(InputResult.IGNORED);
        assertThat(driver.hints()).isEmpty();
        assertThat(driver.click(18, 3, true)).isEqualTo(InputResult.send("flag 1 2"));
        assertThat(driver.click(2, 3, false)).isEqualTo(InputResult.IGNORED);
    }
}
