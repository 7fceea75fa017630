package dev.parlour.launcher.ui.screen.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.View;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BoardStageTest {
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
        Easel easel = new Easel(street(900, 900, new AtomicInteger()), 30, 5, Easel.FINE, true);
        assertThat(easel.show(street(1999, 0, asked))).isEqualTo("""
                ╭───────────────────────────↑╮
                │ .  .  .  .  .  .  .  .  .  │
                │ .  .  .  .  .  .  .  .  .  →
                │ 猫 .  .  .  .  .  .  .  .  │
                ╰─ 2000 × 2000  猫 cat ──────╯
                """);
        assertThat(asked).hasValue(27);
    }

    @Test
    void numberedBoardShowsItsRowsAndColumns() {
        Easel easel = new Easel(View.of(((Board) MINES.panels().get(0)).numbered()), 30, 7, Easel.FINE, true);
        assertThat(easel.picture()).isEqualTo("""
                ╭────────────────────────────╮
                │           0   1   2        │
                │         ╭───────────       │
                │       0 │ #   #   #        │
                │         │                  │
                │       1 │ #   #   #        │
                ╰─ # hidden ─────────────────╯
                """);
        assertThat(easel.click(20, 5, false)).isEqualTo(Response.send("dig 1 2"));
    }

    @Test
    void longColumnNumbersAreThinnedOutAndScrollWithTheBoard() {
        View field = View.of(
                Board.of(2000, 2000, (row, column) -> Cell.of(".", "street").withClick("go " + row + " " + column))
                        .withFocus(1000, 1000)
                        .numbered());
        assertThat(new Easel(field, 40, 11, Easel.FINE, true).picture()).startsWith("""
                ╭─────────────────────────────────────↑╮
                │            995       1000      1005  │
                │      ╭───────────────────────────────│
                │  997 │ . . . . . . . . . . . . . . . │
                """);
    }

    @Test
    void clickableBoardGetsACursor() {
        Easel easel = new Easel(MINES, 30, 5);
        assertThat(easel.press("right", "down", "down", "enter")).isEqualTo(Response.send("dig 1 1"));
        assertThat(easel.press("tab")).isEqualTo(Response.send("flag 1 1"));
        assertThat(easel.picture()).isEqualTo("""
                ╭────────────────────────────╮
                │         #   #   #          │
                │                            │
                │         #  [#]  #          │
                ╰─ hidden  # hidden ─────────╯
                """);
    }

    @Test
    void gameThatTakesTheArrowsGetsClicksButNoCursor() {
        Easel easel = new Easel(MINES, 30, 5, Easel.FINE, true);
        assertThat(easel.press("enter")).isEqualTo(Response.IGNORED);
        assertThat(easel.hints()).isEmpty();
        assertThat(easel.click(18, 3, true)).isEqualTo(Response.send("flag 1 2"));
        assertThat(easel.click(2, 3, false)).isEqualTo(Response.IGNORED);
    }
}
