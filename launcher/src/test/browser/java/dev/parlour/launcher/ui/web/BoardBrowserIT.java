package dev.parlour.launcher.ui.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.MouseButton;
import com.microsoft.playwright.options.ReducedMotion;
import dev.parlour.largeboard.LargeBoardGame;
import dev.parlour.launcher.scaffold.SampleGame;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BoardBrowserIT {
    @RegisterExtension
    static final BrowserExtension browser = new BrowserExtension();

    private static final Map<Character, String> ARROWS =
            Map.of('U', "ArrowUp", 'D', "ArrowDown", 'L', "ArrowLeft", 'R', "ArrowRight");

    private Page page;

    @BeforeAll
    static void dropInJars() throws IOException {
        SampleGame.jar(browser.home().resolve("plugins"));
        LargeBoardGame.jar(browser.home().resolve("plugins"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"key", "click"})
    void bigCityIsPlayedToTheEndBy(String means) {
        start("The Market");
        assertThat(square(0, 0).locator("img").last()).isVisible();

        walk("Suzie", "DRRRRRDDLLLL", means);

        assertThat(page.locator(".facts")).containsText("5 of 5");
        assertThat(playAgain()).isVisible();
    }

    @ParameterizedTest
    @ValueSource(strings = {"key", "click"})
    void theScaffoldsGameIsPlayedToTheEndBy(String means) {
        page = browser.open();
        new BrowserTab(page).openWorldFile("Mygame", "small.txt", SampleGame.SMALL_WORLD);
        assertThat(square(0, 0)).hasText("@");
        assertThat(page.locator(".board-ruler-rows")).isHidden();

        walk("you", "RRD", means);

        assertThat(page.locator(".ending")).containsText("Steps");
        assertThat(playAgain()).isVisible();
    }

    @Test
    void theIntroductionShowsPicturesInPlaceOfGlyphs() {
        start("The Market");

        assertThat(page.locator(".transcript img")).hasCount(2);
        assertThat(page.locator(".transcript")).not().containsText("(b)");
        assertThat(page.locator(".transcript")).containsText("w (up)");
    }

    @Test
    void theWalkerGlidesOverStillGroundUnlessMotionIsReduced() {
        start("The Market");
        page.evaluate("""
                () => {
                  window.motions = [];
                  for (const face of [HTMLImageElement, HTMLSpanElement]) {
                    face.prototype.animate = frames => motions.push(Object.keys(frames)[0]);
                  }
                }""");

        walk("Suzie", "D", "key");
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        press("ArrowRight");

        assertThat(square(1, 1)).hasAccessibleName("Suzie");
        assertThat(page.evaluate("motions.join()")).isEqualTo("translate");
    }

    @Test
    void aLargeBoardShowsAWindowThatFollowsTheFocus() {
        start("Wide");
        assertThat(square(1000, 1000)).hasAccessibleName("walker");
        assertThat(page.locator(".board-tile").count()).isBetween(50, 1000);

        for (int step = 0; step < 20; step++) {
            page.keyboard().press("ArrowRight");
        }
        assertThat(square(1000, 1020)).hasAccessibleName("walker");

        assertThat(square(1000, 1020)).isInViewport();
        assertThat(square(1000, 995)).hasCount(0);
    }

    @Test
    void theHostsKeysUndoRedoAndQuit() {
        start("Wide");
        press("ArrowRight");
        assertThat(square(1000, 1001)).hasAccessibleName("walker");

        press("u");
        assertThat(square(1000, 1000)).hasAccessibleName("walker");
        press("r");
        assertThat(square(1000, 1001)).hasAccessibleName("walker");
        press("q");
        assertThat(new BrowserTab(page).region("Games")).isVisible();
    }

    @Test
    void aNumberedBoardShowsItsRowsAndColumns() {
        start("Wide");
        Locator row = page.locator(".board-ruler-rows").getByText("1001");
        Locator column = page.locator(".board-ruler-columns").getByText("1002");
        assertThat(row).isInViewport();
        assertThat(column).isInViewport();

        page.mouse().click(column.boundingBox().x + 1, row.boundingBox().y + 1);

        assertLast("1: dig 1001 1002");
    }

    @Test
    void aDragPansWithoutClickingAndRecentreComesBack() {
        start("Wide");
        BoundingBox from = square(1002, 1002).boundingBox();

        page.mouse().move(from.x + 5, from.y + 5);
        page.mouse().down();
        page.mouse().move(from.x + 5, from.y + 5 - 9 * from.height);
        page.mouse().up();
        square(1011, 1002).click();
        assertLast("1: dig 1011 1002");
        assertThat(square(1000, 1000)).hasCount(0);

        page.getByText("Recentre").click();
        assertThat(square(1000, 1000)).isVisible();
    }

    @Test
    void theMouseOnACellMarksThoseWithinItsReach() {
        start("Wide");

        square(1002, 1002).hover();
        assertThat(page.locator("[data-in-reach]")).hasCount(12);
        assertThat(square(1001, 1003)).hasAttribute("data-in-reach", "");
        square(1001, 1002).hover();
        assertThat(page.locator("[data-in-reach]")).hasCount(0);
    }

    @Test
    void aRightClickAndALongPressAreTheSecondClick() {
        start("Wide");

        square(1001, 1001).click(new Locator.ClickOptions().setButton(MouseButton.RIGHT));
        assertLast("1: flag 1001 1001");
        square(1001, 1002).dispatchEvent("pointerdown", Map.of("pointerType", "touch", "isPrimary", true));
        assertLast("2: flag 1001 1002");
    }

    @Test
    void theCursorTakesOnlyTheArrowsThatTheGameLeaves() {
        start("Wide");
        page.getByRole(AriaRole.GRID).focus();

        press("ArrowDown", "Shift+ArrowRight", "Enter");
        assertLast("1: dig 1001 1001");
        press("ArrowDown", "Shift+Enter");
        assertLast("2: flag 1002 1001");
        press("ArrowRight");
        assertLast("3: east");
    }

    @Test
    void aLateAnswerDoesNotLeaveAnOldBoard() {
        start("Wide");
        List<Route> held = new ArrayList<>();
        page.route("**/api/board", route -> {
            if (held.isEmpty()) {
                held.add(route);
            } else {
                route.resume();
            }
        });
        square(1001, 1001).hover();
        page.mouse().wheel(0, 40);
        page.waitForCondition(() -> !held.isEmpty());
        Route.FulfillOptions old =
                new Route.FulfillOptions().setResponse(held.get(0).fetch());

        press("ArrowRight");
        page.waitForRequestFinished(() -> held.get(0).fulfill(old));
        assertLast("1: east");
        page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))");

        assertThat(square(1000, 1001)).hasAccessibleName("walker");
    }

    @Test
    void aPicturesScriptDoesNotRunAndAnUnusablePictureLeavesTheGlyph() {
        start("Wide");

        assertThat(square(1000, 1000).locator("img")).hasJSProperty("naturalWidth", 8);
        assertThat(square(999, 999)).hasText("?");
        assertThat(square(999, 1000)).hasText("?");
        assertThat(page.evaluate("'ran' in window")).isEqualTo(false);
    }

    @Test
    void aMapIsToldInWordsAndItsPlacesTakeClicksAndKeys() {
        start("Wide");
        assertThat(page.locator(".map li").first())
                .hasText("Gate (you are here): east to Barn (locked), north (unexplored), down (unexplored)");
        Locator barn = page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName("Barn"));

        barn.click();
        assertLast("1: barn");
        barn.press("Enter");
        assertLast("2: barn");
    }

    @Test
    void aChartShowsItsLatestValuesAndARangeThatHoldsThemAll() {
        start("Wide");

        assertThat(page.locator(".chart-legend b")).hasText(new String[] {"1,250", "0"});
        assertThat(page.locator(".chart-range span")).hasText(new String[] {"1.5K", "-400"});
    }

    private void start(String world) {
        page = browser.open();
        new BrowserTab(page).start(world);
        assertThat(page.locator(".board-tile").first()).isVisible();
    }

    /** Walks from the top left, and sees the walker arrive at each square. */
    private void walk(String walker, String steps, String means) {
        int row = 0;
        int column = 0;
        for (int i = 0; i < steps.length(); i++) {
            char step = steps.charAt(i);
            row += step == 'D' ? 1 : step == 'U' ? -1 : 0;
            column += step == 'R' ? 1 : step == 'L' ? -1 : 0;
            if (means.equals("key")) {
                press(ARROWS.get(step));
            } else {
                square(row, column).click();
            }
            assertThat(square(row, column)).hasAttribute("aria-label", Pattern.compile("^" + walker));
        }
    }

    private void press(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
    }

    private Locator square(int row, int column) {
        return page.locator("[aria-rowindex='" + (row + 1) + "'] > [aria-colindex='" + (column + 1) + "']");
    }

    private Locator playAgain() {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName("Play again"));
    }

    private void assertLast(String act) {
        assertThat(page.locator(".fact dd").first()).hasText(act);
    }
}
