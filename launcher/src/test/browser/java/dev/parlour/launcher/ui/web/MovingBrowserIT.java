package dev.parlour.launcher.ui.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.parlour.pieces.PiecesGame;
import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovingBrowserIT {
    private static final String CELLS = ".board-tile";
    private static final String PILES = ".pile";

    @RegisterExtension
    static final BrowserExtension browser = new BrowserExtension();

    private Page page;

    @BeforeAll
    static void dropInJar() throws IOException {
        PiecesGame.jar(browser.home().resolve("plugins"));
    }

    @BeforeEach
    void start() {
        page = browser.open();
        new BrowserTab(page).start("Three places");
        assertThat(page.locator(".playing-card img")).hasJSProperty("naturalWidth", 8);
        assertThat(page.locator(".board-caption").getByText("K")).hasCSS("color", "rgb(255, 255, 255)");
    }

    @ParameterizedTest
    @ValueSource(strings = {CELLS, PILES})
    void onlyAFinishedLegalMoveIsSentByDragClicksOrKeys(String kind) {
        Locator places = page.locator(kind);
        drag(places.nth(0), places.nth(2));
        drag(places.nth(0), places.nth(1));
        assertArrived(1, "[1]");

        places.nth(1).click();
        assertThat(places.nth(2)).hasAttribute("data-target", "");
        page.keyboard().press("Escape");
        assertThat(page.locator("[data-target]")).hasCount(0);
        places.nth(2).click();
        places.nth(1).click();
        places.nth(2).click();
        assertArrived(2, "[1 2]");

        String keys = kind.equals(CELLS)
                ? "ArrowRight ArrowRight Enter ArrowLeft ArrowLeft Enter"
                : "ArrowRight Enter ArrowLeft Enter";
        for (String key : keys.split(" ", -1)) {
            page.keyboard().press(key);
        }
        assertArrived(0, "[1 2 0]");
    }

    @Test
    void aSwipeSendsTheArrowKeyAndTheChangePutsBackWhatWasHeld() {
        page.locator(PILES).first().click();
        assertThat(page.locator("[data-held]")).hasCount(1);
        page.evaluate(
                "() => { window.glides = 0; Element.prototype.animate = frames => { glides += 'translate' in frames; }; }");
        drag(page.locator(CELLS).nth(4), page.locator(CELLS).nth(1));
        assertArrived(2, "[2]");
        assertThat(page.locator("[data-held], [data-target]")).hasCount(0);
        page.waitForCondition(() -> (boolean) page.evaluate("glides === 2"));
    }

    private void drag(Locator from, Locator to) {
        from.hover();
        page.mouse().down();
        BoundingBox end = to.boundingBox();
        page.mouse().move(end.x + end.width / 2, end.y + end.height / 2);
        page.mouse().up();
        page.waitForCondition(() -> (boolean) page.evaluate("document.getAnimations().length === 0"));
    }

    /** Waits for both panels, because the page may discard a click until all of a move is drawn. */
    private void assertArrived(int column, String sent) {
        assertThat(page.locator(".fact dd").first()).hasText(sent);
        assertThat(page.locator(CELLS).nth(column)).hasAttribute("data-movable", "");
        assertThat(page.locator(PILES).nth(column).locator("[data-movable]")).hasCount(1);
    }
}
