package dev.parlour.launcher.ui.screen.panels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.core.view.Instance;
import dev.parlour.core.view.Model;
import dev.parlour.core.view.Region;
import dev.parlour.core.view.Scene;
import dev.parlour.core.view.Spot;
import dev.parlour.core.view.Tone;
import dev.parlour.core.view.Tool;
import dev.parlour.core.view.View;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScenePanelTest {
    private static final Model HOUSE = Model.of("house", "#", Tone.PLAIN);
    private static final Model CAR = Model.of("car", "c", Tone.ACCENT);
    static final Scene TOWN = Scene.of(
                    1000,
                    1000,
                    (region, grain) -> Stream.of(
                            Instance.of(8, CAR).at(92, 25, 0).sized(4, 2, 1),
                            Instance.of(7, HOUSE).at(100, 20, 0).sized(20, 20, 5)))
            .withFocus(Region.of(0, 0, 160, 40))
            .withTools(List.of(
                    Tool.of("Inspect", Tool.Gesture.CLICK, "info {id}"),
                    Tool.of("Road", Tool.Gesture.LINE, "road {x} {y} {width} {depth}")
                            .withSnap(10)
                            .withFootprint(10, 10),
                    Tool.of("Move", Tool.Gesture.CARRY, "move {id} {x} {y}")));

    private final PanelDriver driver = new PanelDriver(View.of(TOWN), 44, 7);

    @Test
    void dragShowsTheGroundThatItCovers() {
        driver.press("tab", "enter", "left", "left", "left");
        assertThat(driver.picture()).isEqualTo("""
                ╭ Inspect [Road] Move ─────────────────────╮
                │..........................................│
                │..................####....................│
                │..........+▒▒▒▒▒▒▒c###....................→
                │..........................................│
                │..........................................│
                ╰─ 50, 20 · 40 × 10 m · 5 m a column ─────↓╯
                """);
        assertThat(driver.press("enter")).isEqualTo(InputResult.send("road 50 20 40 10"));
    }

    @Test
    void escapeDropsADragAndIsOtherwiseLeftToTheScreen() {
        assertThat(driver.press("tab", "enter", "escape")).isEqualTo(InputResult.HANDLED);
        assertThat(driver.press("escape")).isEqualTo(InputResult.IGNORED);
    }

    @Test
    void toolPicksTheThingThatShows() {
        assertThat(driver.press("enter")).isEqualTo(InputResult.HANDLED);
        assertThat(driver.picture()).contains("nothing here to pick");
        assertThat(driver.press("right", "right", "enter")).isEqualTo(InputResult.send("info 8"));
        assertThat(driver.press("right", "right", "enter")).isEqualTo(InputResult.send("info 7"));
        assertThat(driver.press("backtab", "enter", "down", "enter")).isEqualTo(InputResult.send("move 7 100 30"));
    }

    @Test
    void mouseChoosesAToolAndDrags() {
        driver.click(12, 0, false);
        driver.click(1, 1, false);
        assertThat(driver.click(1, 3, false)).isEqualTo(InputResult.send("road 0 0 10 30"));
    }

    @Test
    void zoomsInAroundTheCursorAndOutNoFurtherThanTheWholeGround() {
        driver.press("+");
        assertThat(driver.picture()).isEqualTo("""
                ╭[Inspect] Road  Move ────────────────────↑╮
                │.........................########.........│
                │.........................########.........│
                ←.....................+...cc######.........→
                │.........................cc######.........│
                │..........................................│
                ╰─ 80, 20 · open ground · 2.5 m a column ─↓╯
                """);
        driver.press("-", "-", "-", "-", "-", "-", "-", "-");
        assertThat(driver.picture()).contains("100 m a column");
    }

    @Test
    void opensCloseEnoughToBuildOnEveryRowUnlessTooLittleOfTheFocusWouldShow() {
        PanelDriver town = new PanelDriver(View.of(TOWN.withFocus(Region.of(0, 0, 480, 320))), 54, 15);
        assertThat(town.press("tab", "enter", "down", "enter")).isEqualTo(InputResult.send("road 240 160 10 20"));

        PanelDriver county = new PanelDriver(View.of(TOWN.withFocus(Region.of(0, 0, 1000, 1000))), 54, 15);
        assertThat(county.picture()).contains("50 m a column");
    }

    @Test
    void aSpotOutOfSightIsCentredUnderTheCursor() {
        driver.reveal(Spot.of(705, 805, 0));
        assertThat(driver.picture()).contains("705, 800").contains(".....................+....................");
    }

    @Test
    void theEdgeNamesTheLegendAndGivesTheCaptionOfADrag() {
        Tool road = TOWN.tools().get(1).withCaption(covered -> "costs " + (int) covered.width());
        driver.show(View.of(TOWN.withTools(List.of(road)).withLegend("Smog", List.of(HOUSE))));
        driver.press("enter", "left", "left");
        assertThat(driver.picture()).contains("Smog · costs 30 · 60, 20 · 30 × 10 m");
    }

    @Test
    void crowdIsNotReadToItsEnd() {
        AtomicInteger read = new AtomicInteger();
        Scene crowd = Scene.of(
                100,
                100,
                (region, grain) -> Stream.generate(() -> Instance.of(read.incrementAndGet(), CAR))
                        .limit(1_000_000));
        assertThat(new PanelDriver(View.of(crowd), 60, 7).picture()).contains("zoom in to see all");
        assertThat(read).hasValue(2 * 50_000);
    }

    @Test
    void releaseElsewhereFinishesWhatTwoClicksWould() {
        driver.press("tab");
        driver.click(19, 3, false);
        assertThat(driver.release(19, 3).command()).isEmpty();
        InputResult twoClicks = driver.click(11, 3, false);

        driver.click(19, 3, false);
        assertThat(driver.release(11, 3)).isEqualTo(twoClicks);
        assertThat(twoClicks.command())
                .hasValueSatisfying(line -> assertThat(line).startsWith("road "));
    }
}
