package dev.parlour.launcher.ui.web;

import com.microsoft.playwright.FileChooser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds the page's controls by their accessible names. */
record BrowserTab(Page page) {

    BrowserTab start(String world) {
        region("Games")
                .getByText(world, new Locator.GetByTextOptions().setExact(true))
                .click();
        commandLine().waitFor();
        return this;
    }

    void openWorldFile(String game, String name, String text) {
        chooseWorldFile(game).setFiles(new FilePayload(name, "text/plain", text.getBytes(StandardCharsets.UTF_8)));
    }

    FileChooser chooseWorldFile(String game) {
        return page.waitForFileChooser(named(AriaRole.ARTICLE, game).getByText("Open a world file")::click);
    }

    Locator region(String name) {
        return named(AriaRole.REGION, name);
    }

    Locator button(String name) {
        return named(AriaRole.BUTTON, name).last();
    }

    Locator field(String name) {
        return named(AriaRole.TEXTBOX, name);
    }

    Locator commandLine() {
        return field("Command");
    }

    Locator transcript() {
        return page.getByRole(AriaRole.LOG);
    }

    Locator lastReply() {
        return transcript().locator(".entry").last();
    }

    Locator notice() {
        return page.locator("#notice");
    }

    void choose(String firstWord) {
        int replies = transcript().locator(".entry").count();
        choice(firstWord).click();
        page.waitForCondition(() -> transcript().locator(".entry").count() != replies);
    }

    Locator choice(String firstWord) {
        return named(AriaRole.GROUP, "Choices").getByText(Pattern.compile("^" + firstWord + "\\b"));
    }

    void winTheMarket() {
        page.locator(".board-tile").first().waitFor();
        page.locator("h1").focus();
        Map<Character, String> arrows = Map.of('D', "ArrowDown", 'R', "ArrowRight", 'L', "ArrowLeft");
        "DRRRRRDDLLLL".chars().forEach(step -> page.keyboard().press(arrows.get((char) step)));
        region("Ending").waitFor();
    }

    void type(String... lines) {
        for (String line : lines) {
            commandLine().fill(line);
            commandLine().press("Enter");
        }
    }

    void saveAs(String name) {
        button("Save").click();
        field("Name").fill(name);
        field("Name").press("Enter");
        page.getByRole(AriaRole.DIALOG).waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED));
    }

    private Locator named(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }
}
