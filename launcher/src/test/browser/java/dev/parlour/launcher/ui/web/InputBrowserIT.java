package dev.parlour.launcher.ui.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Clicks go where the player aimed, and what they need to see is in sight. */
class InputBrowserIT {
    @RegisterExtension
    static final BrowserExtension browser = new BrowserExtension();

    private final Page page = browser.open();
    private final BrowserTab tab = new BrowserTab(page);

    @Test
    void aSecondClickRepeatsOnlyAnUnchangedButtonAndUndoDescribesThePlace() {
        tab.start("Lost Property");
        BoundingBox north = tab.choice("North").boundingBox();
        tab.choose("North");
        Assertions.assertThat(tab.choice("North").boundingBox().y).isEqualTo(north.y);
        tab.choose("West");
        secondClick();
        tab.choose("Look");
        secondClick();
        assertSent("north", "west", "look", "look");

        tab.button("Undo").click();
        assertThat(tab.lastReply()).containsText("Undid");
        assertThat(tab.lastReply()).containsText("Front Hall");
    }

    @Test
    void aClickQueuedBehindAMoveThatChangesItsButtonDoesNothing() {
        tab.start("Lost Property");
        List<Route> held = new ArrayList<>();
        // A route with setTimes(1) would let its held request go as soon as it expired.
        page.route("**/api/send", request -> {
            if (held.isEmpty()) {
                held.add(request);
            } else {
                request.resume();
            }
        });
        tab.choice("North").click();
        tab.choice("West").click();
        page.waitForCondition(() -> !held.isEmpty());
        held.get(0).resume();
        tab.type("look");
        assertSent("north", "look");
    }

    @Test
    void aDoubleClickInTheMenuMakesNoMoveOnTheBoard() {
        tab.start("The Market");
        page.locator("[aria-rowindex='2'] > [aria-colindex='1']").waitFor();
        // The first click is on a control of the menu's kind, put where the square is.
        BoundingBox square =
                page.locator("[aria-rowindex='2'] > [aria-colindex='1']").boundingBox();
        page.evaluate("""
                () => {
                  const cover = document.body.appendChild(document.createElement('button'));
                  Object.assign(cover.style, { position: 'fixed', inset: 0, width: '100%', height: '100%', zIndex: 99 });
                  cover.onclick = () => cover.remove();
                }""");
        page.mouse().click(square.x + 5, square.y + 5);
        secondClick();
        tab.type("help");
        assertSent("help");
    }

    @Test
    void theSaveDialogSaysWhyNothingWasSaved() {
        tab.start("Lost Property").button("Save").click();
        page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError('Failed to fetch')); }");
        tab.field("Name").fill("steps");
        tab.field("Name").press("Enter");
        assertThat(page.getByRole(AriaRole.DIALOG)).containsText("Nothing was saved. Parlour is not answering");
    }

    @Test
    void aPhoneShowsTheFactsTheCommandFieldAndTheEndingWithoutScrolling() {
        page.setViewportSize(375, 700);
        tab.start("The Market");
        assertThat(page.locator(".facts")).isInViewport();
        assertThat(tab.commandLine()).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        Assertions.assertThat(tab.transcript().boundingBox().height).isGreaterThan(4 * 20 + 16);

        tab.winTheMarket();
        assertThat(tab.button("Play again")).isInViewport();
        assertThat(tab.region("Ending")).containsText("Time");
        Assertions.assertThat(tab.field("Line to share").inputValue()).contains("won", "parlour play city market");
        page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        tab.button("Copy").click();
        assertThat(tab.button("Copied")).isVisible();
        Assertions.assertThat(page.evaluate("navigator.clipboard.readText()"))
                .isEqualTo(tab.field("Line to share").inputValue());
    }

    @Test
    void theMenuFitsTheWidthOfAPhone() {
        page.setViewportSize(360, 720);
        BoundingBox today = tab.button("Today's").boundingBox();

        Assertions.assertThat(today.x + today.width).isLessThan(360);
        Assertions.assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .isEqualTo(360);
    }

    private void secondClick() {
        page.mouse().down(new Mouse.DownOptions().setClickCount(2));
        page.mouse().up(new Mouse.UpOptions().setClickCount(2));
    }

    private void assertSent(String... lines) {
        Locator typed = tab.transcript().locator(".typed");
        assertThat(typed).hasText(lines);
    }
}
