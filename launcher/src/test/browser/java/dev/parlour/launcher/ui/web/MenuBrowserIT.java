package dev.parlour.launcher.ui.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import dev.parlour.launcher.menu.HedgeGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class MenuBrowserIT {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final String SHED = """
            start: shed
            goal: garden
            locations:
              shed: {name: "%s", description: Cobwebs., exits: {north: porch}}
              porch: {name: Porch, description: Boots., exits: {north: garden}}
              garden: {name: Garden, description: Roses.}
            """;

    @RegisterExtension
    static final BrowserExtension browser = BrowserExtension.withOwnServer();

    private final BrowserTab tab = new BrowserTab(browser.open());

    @Test
    void aTypedSeedStartsTheGameAndABadOneIsExplained() {
        tab.field("Seed").fill("lucky");
        tab.region("Games").getByText("Lost Property").click();
        assertThat(tab.notice()).containsText("A seed is a whole number");

        tab.field("Seed").fill("42");
        tab.start("The Shifting House");
        assertThat(tab.page().locator("h1")).hasText("Adventure: The Shifting House seed 42");
        assertThat(tab.notice()).isHidden();
    }

    @Test
    void aCoverIsAnImageAndOneThatCannotBeDrawnGivesWayToARosette() {
        Locator covers = tab.region("Games").locator("img.game-icon");
        Locator rosettes = tab.region("Games").locator("svg.game-icon");
        assertThat(covers).hasCount(3);
        covers.all().forEach(cover -> assertThat(cover).not().hasJSProperty("naturalWidth", 0));
        int before = rosettes.count();

        covers.first().evaluate("image => image.src = 'data:image/svg+xml,<svg'");
        assertThat(rosettes).hasCount(before + 1);
    }

    @Test
    void aPlayThatWasLeftIsOfferedToContinue() {
        tab.start("Lost Property").type("north", "east");
        assertThat(tab.lastReply()).containsText("Umbrella Wood");
        tab.button("Menu").click();

        assertThat(tab.region("Continue").locator("img.game-icon").first()).isVisible();
        tab.region("Continue").getByText("Lost Property").first().click();
        tab.type("look");
        assertThat(tab.lastReply()).containsText("umbrellas take root");
    }

    @Test
    void aWorldFileIsPlayedOnceItsMistakeIsFixed() {
        String world = SHED.formatted("Shed");
        upload("shed.yaml", world.replace("north: porch", "north: proch"));
        assertThat(tab.notice()).containsText("shed.yaml");
        assertThat(tab.notice()).containsText("proch");

        upload("shed.yaml", world);
        assertThat(tab.transcript()).containsText("Cobwebs.");
    }

    @Test
    void anAddedWorldFileStaysInTheMenu() {
        tab.page()
                .waitForFileChooser(tab.button("Add a world file…")::click)
                .setFiles(new FilePayload(
                        "allotment.yaml", "text/yaml", SHED.formatted("Shed").getBytes(UTF_8)));
        tab.button("Close").click();

        assertThat(tab.region("Games")).containsText(Pattern.compile("allotment", Pattern.CASE_INSENSITIVE));
    }

    @Test
    void aFileOverTheLimitIsRefusedByName(@TempDir Path folder) throws IOException {
        tab.chooseWorldFile("Adventure").setFiles(Files.write(folder.resolve("shed.yaml"), new byte[(48 << 20) + 1]));
        assertThat(tab.notice()).containsText("shed.yaml is over 48 MB");
    }

    @Test
    void markupInANameStaysText() {
        Locator markup = tab.page().locator("img[src=x]");
        upload(MARKUP + ".yaml", SHED.formatted(MARKUP));
        assertThat(tab.page().locator("h1")).containsText(MARKUP);
        assertThat(tab.transcript()).containsText(MARKUP);
        tab.type("north");
        assertThat(tab.button("S South (to " + MARKUP + ")")).isVisible();
        assertThat(markup).hasCount(0);

        tab.button("Menu").click();
        assertThat(tab.region("Continue")).containsText(MARKUP);
        assertThat(markup).hasCount(0);
    }

    @Test
    void aRefusedJarIsListedWithTheReason() throws IOException {
        Path jar = Files.createDirectories(browser.home().resolve("plugins")).resolve("torn.jar");
        Files.writeString(jar, "half a download");
        tab.page().reload();

        assertThat(tab.region("Not loaded")).containsText("torn.jar");
        assertThat(tab.region("Not loaded")).containsText("It is not a jar");
        assertThat(tab.region("Games")).containsText("Lost Property");
    }

    @Test
    void anAddressOfAPlayThatIsGoneLeadsToTheMenu() {
        tab.page().navigate(tab.page().url() + "#play=long-gone");
        assertThat(tab.notice()).containsText("long-gone");
        assertThat(tab.region("Games")).isVisible();
    }

    private void upload(String name, String world) {
        tab.openWorldFile("Adventure", name, world);
    }

    @Test
    void aFormAndAPackStartTheirWorldsAndAWinIsMarked() throws IOException {
        HedgeGame.install(browser.home());
        tab.page().reload();
        tab.region("Games")
                .getByText("Garden", new Locator.GetByTextOptions().setExact(true))
                .click();
        tab.page().getByLabel("Gates").fill("5");
        tab.button("Start").click();
        assertThat(tab.page().getByText("5 gates").first()).isVisible();

        tab.button("Menu").click();
        tab.region("Games").getByText("Lanes").click();
        tab.button("3. Lane 3").click();
        tab.type("out");
        assertThat(tab.page().getByText("You won").first()).isVisible();
        tab.button("Menu").click();
        assertThat(tab.region("Games")).containsText("1 of 12 won");
    }

    @Test
    void aSharedGameIsSavedThenRenamedAndDeleted() {
        tab.field("Shared line").fill("Big City: Hard - won. Play it: parlour play city hard --seed 316367");
        tab.button("Play it").click();
        assertThat(tab.page().locator("h1")).hasText("Big City: Hard seed 316367");
        tab.saveAs("den");
        tab.button("Menu").click();

        tab.button("All plays and saves").click();
        tab.button("Rename den").click();
        tab.field("New name").fill("nest");
        tab.button("Rename").click();
        tab.button("Delete nest").click();
        tab.button("Delete").click();
        assertThat(tab.page().locator("dialog.pack")).containsText("Deleted \"nest\"");
        assertThat(tab.region("Saved games")).hasCount(0);
    }
}
