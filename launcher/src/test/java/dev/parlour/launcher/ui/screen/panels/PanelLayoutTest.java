package dev.parlour.launcher.ui.screen.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Action;
import dev.parlour.core.view.Board;
import dev.parlour.core.view.Cell;
import dev.parlour.core.view.Chart;
import dev.parlour.core.view.Fact;
import dev.parlour.core.view.Facts;
import dev.parlour.core.view.PlaceMap;
import dev.parlour.core.view.Series;
import dev.parlour.core.view.Text;
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.View;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PanelLayoutTest {
    private static final Chart PEOPLE = Chart.of(
            "People",
            "days 1 to 30",
            Series.of(
                    "Homes",
                    Tone.GOOD,
                    LongStream.range(0, 30).map(day -> day * day).boxed().toList()));
    private static final View CITY = View.of(
            ScenePanelTest.TOWN,
            Facts.of(
                    "City",
                    IntStream.range(0, 5)
                            .mapToObj(i -> Fact.of("Zone " + i, i * 25 + "%").withMeter(i, 4))
                            .toList()),
            PEOPLE,
            Text.of("Advice", "Build more roads, so that people get to work."));

    @Test
    void sidePanelsThatOverflowAreDrawnFlatAndInPages() {
        PanelDriver driver = new PanelDriver(CITY, 70, 8);
        assertThat(driver.picture()).isEqualTo("""
                ╭[Inspect] Road  Move ─────────────────────╮╭─ City ─────────────────╮
                │..........................................││ Zone 0 ░░░░░░░░░░   0% │
                │..................####....................││ Zone 1 ███░░░░░░░  25% │
                │................+.c###....................→│ Zone 2 █████░░░░░  50% │
                │..........................................││ Zone 3 ████████░░  75% │
                │..........................................││ Zone 4 ██████████ 100% │
                │..........................................││                        │
                ╰─ 80, 20 · open ground · 5 m a column ───↓╯╰───────────── 1/2 pgdn ─╯
                """);
        driver.press("pagedown");
        assertThat(driver.picture()).isEqualTo("""
                ╭[Inspect] Road  Move ─────────────────────╮╭─ People ───────────────╮
                │..........................................││ Homes ▁▁▁▂▂▃▃▄▅▆▇█ 841 │
                │..................####....................│├─ Advice ───────────────┤
                │................+.c###....................→│ Build more roads, so   │
                │..........................................││ that people get to     │
                │..........................................││ work.                  │
                │..........................................││                        │
                ╰─ 80, 20 · open ground · 5 m a column ───↓╯╰───────────── 2/2 pgdn ─╯
                """);
    }

    @Test
    void proseThatOverflowsBeginsOnTheFirstPage() {
        View view = View.of(
                ScenePanelTest.TOWN,
                Facts.of(Fact.of("Day", 1), Fact.of("Money", 5)),
                Text.of("Advice", "One\nTwo\nThree\nFour"));
        PanelDriver driver = new PanelDriver(view, 70, 8);
        assertThat(driver.picture()).contains("Advice", "Three").doesNotContain("Four");
        driver.press("pagedown");
        assertThat(driver.picture()).contains("Advice", "Four").doesNotContain("Three");
    }

    @Test
    void aClickOnAnActionSendsItsLineOnWhicheverPageItIs() {
        View view = View.of(
                ScenePanelTest.TOWN,
                Facts.of(
                        Fact.of("Tax", 5).withActions(List.of(Action.of("Less", "tax 4"), Action.of("More", "tax 6")))),
                Text.of("Advice", "")
                        .withActions(List.of(Action.of("One\nTwo", "why 1"), Action.of("Three\nFour", "why 2"))));
        PanelDriver driver = new PanelDriver(view, 70, 8);

        assertThat(driver.picture()).contains("│ [Less] [More] ", "│ > One ", "│ > Three ");
        assertThat(driver.click(46, 2, false).command()).contains("tax 4");
        assertThat(driver.click(58, 2, false).command()).contains("tax 6");
        assertThat(driver.click(50, 5, false).command()).contains("why 1");
        driver.press("pagedown");
        assertThat(driver.picture()).contains("Four");
        assertThat(driver.click(50, 1, false).command()).contains("why 2");
    }

    @Test
    void asciiTerminalWithRoomGetsTallChartsAndALegend() {
        assertThat(new PanelDriver(CITY, 70, 19, PanelDriver.BARE, false).picture())
                .isEqualTo("""
                +[Inspect] Road  Move ---------------------++- City -----------------+
                |..........................................|| Zone 0 ..........   0% |
                |..................####....................|| Zone 1 ###.......  25% |
                |................+.c###....................|| Zone 2 #####.....  50% |
                |..........................................|| Zone 3 ########..  75% |
                |..........................................|| Zone 4 ########## 100% |
                |..........................................|+- People ---------------+
                |..........................................|| Homes              841 |
                |..........................................|| 841               _.-# |
                |..........................................>|               _.-=#### |
                |..........................................||   0 ____...--######### |
                |..........................................||           days 1 to 30 |
                |..........................................|+- Advice ---------------+
                |..........................................|| Build more roads, so   |
                |..........................................|| that people get to     |
                |..........................................|| work.                  |
                |..........................................|+- Legend ---------------+
                |..........................................|| c car      # house     |
                +- 80, 20 - open ground - 5 m a column ---v++------------------------+
                """);
    }

    @Test
    void viewWithoutAMainPanelTakesTheWholeWidthAndItsPreferredHeight() {
        View view = View.of(Text.of("A riddle."), PEOPLE);
        int height = new PanelLayout(PanelDriver.FINE).preferredHeight(view, 36);
        assertThat(new PanelDriver(view, 36, height).picture()).isEqualTo("""
                ╭──────────────────────────────────╮
                │ A riddle.                        │
                ├─ People ─────────────────────────┤
                │ Homes                        841 │
                │ 841                       ▁▂▃▅▆█ │
                │                    ▁▂▃▄▅▆▇██████ │
                │   0 ▁▁▁▁▂▂▂▃▃▄▄▅▆▆██████████████ │
                │                     days 1 to 30 │
                ╰──────────────────────────────────╯
                """);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void anyKeysAtAnySizeFillTheCanvasExactly(long seed) {
        Random random = new Random(seed);
        Board wide = Board.of(
                30, 30, (row, column) -> Cell.of(row == column ? "猫" : "", "猫").withClick("pat"));
        Chart extreme = Chart.of(
                "猫",
                "",
                Series.of("none", Tone.DIM, List.of()),
                Series.of("all", Tone.BAD, List.of(Long.MIN_VALUE, Long.MAX_VALUE)));
        List<View> views = List.of(
                CITY,
                View.of(),
                View.of(extreme, Facts.of(), Text.of("")),
                View.of(PlaceMap.of("", List.of(), List.of())),
                View.of(wide, ScenePanelTest.TOWN, MapPanelTest.HOUSE, extreme),
                View.of(MapPanelTest.HOUSE, wide));
        List<String> keys = List.of("up", "shift-down", "shift-right", "left", "+", "-", "tab", "enter", "pagedown");
        PanelLayout layout = new PanelLayout(PanelDriver.FINE);
        for (int i = 0; i < 400; i++) {
            View view = views.get(random.nextInt(views.size()));
            Canvas canvas = new Canvas(random.nextInt(150), random.nextInt(20), PanelDriver.FINE);
            layout.key(view, keys.get(random.nextInt(keys.size())));
            layout.click(view, random.nextInt(80), random.nextInt(20), random.nextBoolean());
            layout.draw(view, canvas);
            assertThat(canvas.lines())
                    .hasSize(canvas.height())
                    .allMatch(line -> Canvas.width(line.toString()) == canvas.width());
        }
    }
}
