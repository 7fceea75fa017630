package dev.parlour.launcher.ui.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** SimCity on empty land, in both of the page's drawings of a scene. */
class SceneBrowserIT {
    private static final String NO_WEBGL = """
            const real = HTMLCanvasElement.prototype.getContext;
            HTMLCanvasElement.prototype.getContext = function (kind, options) {
              return kind === '2d' ? real.call(this, kind, options) : null;
            };
            """;

    /** A reply's marker is shown only for a few seconds, so its position is recorded as it is drawn. */
    private static final String REMEMBER_PIN = """
            new MutationObserver(() => {
              const box = document.querySelector('.scene-pin')?.getBoundingClientRect();
              if (box?.width) window.pinTip = [box.x + box.width / 2, box.bottom];
            }).observe(document, { subtree: true, attributeFilter: ['d'] });
            """;

    @RegisterExtension
    static final BrowserExtension browser = new BrowserExtension();

    private Page page;

    @ParameterizedTest
    @ValueSource(strings = {"solid", "overhead"})
    void pointerBuildsWhatThePreviewShowsAndInspectsIt(String drawing) {
        start(drawing);
        take("House");
        pointAt(0.5, 0.5);
        String house = previewed("10 × 10 m at .*");
        click();
        assertThat(lastCommand()).hasText("add building " + house + " 8");
        awaitLegend("building");

        take("Inspect");
        pointAt(0.5, 0.5);
        click();
        assertThat(lastCommand()).hasText("info 1");

        take("Road");
        pointAt(0.35, 0.65);
        page.mouse().down();
        pointAt(0.6, 0.7);
        String road = previewed("[2-9]0 × 10 m at .*");
        page.mouse().up();
        assertThat(lastCommand()).hasText("add road " + road);
        awaitLegend("building", "road");

        take("Tower");
        pointAt(0.65, 0.45);
        page.mouse().down();
        pointAt(0.7, 0.55);
        press("Escape");
        page.mouse().up();
        take("Remove");
        pointAt(0.5, 0.5);
        click();
        assertThat(commands())
                .hasText(new String[] {"add building " + house + " 8", "info 1", "add road " + road, "remove 1"});
        awaitLegend("road");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solid", "overhead"})
    void keysAloneBuildAndInspect(String drawing) {
        start(drawing);
        tool("Road").press("Enter");
        surface().focus();
        press("ArrowLeft", "Enter", "ArrowRight", "ArrowRight", "ArrowDown");
        String road = previewed("30 × 10 m at .*");
        press("Enter");
        assertThat(lastCommand()).hasText("add road " + road);
        awaitLegend("road");

        press("ArrowUp", "Escape", "Enter");
        assertThat(tool("Inspect")).hasAttribute("aria-pressed", "true");
        assertThat(lastCommand()).hasText("info 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solid", "overhead"})
    void draggingWithTheFirstToolMovesTheCameraAndWhatComesIntoSightIsFetched(String drawing) {
        start(drawing);
        send("add tree 900 900 5 5 8");
        send("add building 70 40 20 20 8");
        awaitLegend("building");
        pointAt(0.5, 0.5);
        assertThat(caption()).containsText("building at");
        page.mouse().down();
        pointAt(0.2, 0.5);
        page.mouse().up();
        pointAt(0.5, 0.5);
        assertThat(caption()).containsText("ground at");

        press("-", "-", "-", "-", "-", "-", "-", "-", "-", "-", "-", "-");
        awaitLegend("building", "tree");
        assertThat(commands()).hasCount(2);
    }

    @Test
    void aNewPlaneComesIntoSightAndStaysUnderThePointerThatCarriesIt() {
        start("solid");
        tool("Move").first().click();
        send("add plane 600 600 120");
        pointAtPin(0, 0);
        awaitLegend("plane");
        pointAtPin(0, 4);
        assertThat(caption()).containsText("plane at");
        page.mouse().down();
        pointAtPin(20, 4);
        page.mouse().up();

        assertThat(lastCommand()).hasText(Pattern.compile("^steer 1 6[0-3]\\d (59|60|61|62)\\d$"));
    }

    @Test
    void inATownTheBulldozerMeansTheBuildingClickedAndAPreviewHasAPrice() {
        page = browser.open(REMEMBER_PIN);
        String town = "space 200 200 150\ntown 1000\nroad 50 110 150 110\nlevel 5\nhome 100 100\n";
        new BrowserTab(page).openWorldFile("SimCity", "town.txt", town);
        awaitLegend("flats", "road");
        assertThat(page.locator(".choices button").last())
                .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        take("Park");
        send("why 100 100");
        pointAtPin(0, -30);
        assertThat(caption()).containsText("costs 60");
        assertThat(caption()).not().containsText("at 100, 100");

        take("Bulldoze");
        pointAtPin(0, -30);
        click();
        assertThat(lastCommand()).hasText("bulldoze 100 100 100 100");

        page.locator(".command-line input").press("F2");
        assertThat(page.locator(".scene-pinned")).containsText("Traffic");
    }

    /** Points near the tip of the last reply's marker. */
    private void pointAtPin(int right, int down) {
        page.waitForCondition(() -> (boolean) page.evaluate("'pinTip' in window"));
        List<?> tip = (List<?>) page.evaluate("pinTip");
        page.mouse().move(((Number) tip.get(0)).doubleValue() + right, ((Number) tip.get(1)).doubleValue() + down);
    }

    private void start(String drawing) {
        page = drawing.equals("solid") ? browser.open(REMEMBER_PIN) : browser.open(NO_WEBGL);
        page.locator(".worlds button", new Page.LocatorOptions().setHasText("Empty land"))
                .click();
        assertThat(page.locator(".scene-" + drawing + ":not([aria-busy])")).isVisible();
    }

    /** Returns the previewed footprint as a command would give it: x, y, width and depth. */
    private String previewed(String expected) {
        assertThat(caption()).hasText(Pattern.compile("^" + expected));
        Assertions.assertThat(page.locator(".scene-footprint").getAttribute("d"))
                .isNotEmpty();
        return caption().textContent().replaceAll("(\\d+) × (\\d+) m at (\\d+), (\\d+)", "$3 $4 $1 $2");
    }

    private void send(String line) {
        page.locator(".command-line input").fill(line);
        press("Enter");
        assertThat(lastCommand()).hasText(line);
    }

    private void pointAt(double across, double down) {
        BoundingBox box = surface().boundingBox();
        page.mouse().move(box.x + across * box.width, box.y + down * box.height);
    }

    private void click() {
        page.mouse().down();
        page.mouse().up();
    }

    private void press(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
        }
    }

    private void take(String name) {
        tool(name).click();
    }

    private Locator tool(String name) {
        return page.locator(".scene-tools").getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name));
    }

    private Locator surface() {
        return page.locator(".scene-surface");
    }

    private Locator caption() {
        return page.locator(".scene-caption");
    }

    private void awaitLegend(String... names) {
        assertThat(page.locator(".scene-legend li")).hasText(names);
    }

    private Locator commands() {
        return page.locator(".transcript .typed");
    }

    private Locator lastCommand() {
        return commands().last();
    }
}
