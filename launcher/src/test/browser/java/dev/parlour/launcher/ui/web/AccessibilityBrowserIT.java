package dev.parlour.launcher.ui.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import dev.parlour.largeboard.LargeBoardGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** axe-core, which {@code npm ci} installs, finds nothing serious or critical on any screen, light or dark. */
class AccessibilityBrowserIT {
    private static final String SERIOUS_VIOLATIONS = """
            async (options) => (await axe.run({ ...options, preload: false, resultTypes: ['violations'] })).violations
              .filter(({ impact }) => impact === 'serious' || impact === 'critical')
              .map(({ id, nodes }) => `${id} (${nodes.length}): ` +
                nodes.slice(0, 3).map((node) => `${node.target} ${node.failureSummary}`).join('; '))""";
    private static final List<String> COLOUR_RULES = List.of("color-contrast", "link-in-text-block");

    @RegisterExtension
    static final BrowserExtension browser = new BrowserExtension();

    private final List<String> violations = new ArrayList<>();
    private Page page;
    private BrowserTab tab;

    @BeforeAll
    static void installTheExamples() throws IOException {
        Path plugins = Files.createDirectories(browser.home().resolve("plugins"));
        LargeBoardGame.jar(plugins);
        for (String jar : List.of("klondike.jar", "sokoban.jar")) {
            Files.copy(Path.of(System.getProperty("parlour.folder"), "examples", jar), plugins.resolve(jar));
        }
    }

    @BeforeEach
    void openTheMenu() throws IOException {
        page = browser.open(Files.readString(Path.of("..", "node_modules", "axe-core", "axe.min.js")));
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        tab = new BrowserTab(page);
    }

    @AfterEach
    void nothingSeriousWasFound() {
        assertThat(violations).isEmpty();
    }

    @Test
    void aTextGameItsDialogsAndTheMenu() {
        tab.start("Lost Property").choose("North");
        tab.saveAs("hall");
        check("map and facts", ".map");
        for (String dialog : List.of("Save", "Load", "Restart", "Help")) {
            tab.button(dialog).click();
            check(dialog, "dialog[open]");
            page.keyboard().press("Escape");
        }
        tab.button("Menu").click();
        check("menu and Continue", "[aria-label=Continue]");
        firstWorld("Sokoban").click();
        check("pack", "dialog li button");
    }

    @Test
    void aBoardAndItsEnding() {
        tab.start("The Market");
        check("board and text", ".board-tile");
        tab.winTheMarket();
        check("ending", ".ending");
    }

    @Test
    void aFormAndCards() {
        firstWorld("Klondike").click();
        check("form", "dialog form");
        page.locator("dialog button.primary").click();
        check("cards", ".playing-card");
    }

    @Test
    void aScene() {
        tab.start("Empty land");
        check("scene", ".scene-solid:not([aria-busy])");
    }

    @Test
    void aLargeBoardAndAChart() {
        tab.start("Wide");
        page.locator(".board-tile").first().waitFor();
        check("large board and chart", ".chart-legend");
    }

    private Locator firstWorld(String game) {
        return page.getByRole(AriaRole.ARTICLE, new Page.GetByRoleOptions().setName(game))
                .locator(".worlds button")
                .first();
    }

    private void check(String screen, String awaited) {
        page.locator(awaited).first().waitFor();
        for (ColorScheme scheme : List.of(ColorScheme.LIGHT, ColorScheme.DARK)) {
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
            // Only the colours differ between the schemes, so the other rules run once.
            Map<String, ?> options = scheme == ColorScheme.LIGHT ? Map.of() : Map.of("runOnly", COLOUR_RULES);
            for (Object violation : (List<?>) page.evaluate(SERIOUS_VIOLATIONS, options)) {
                violations.add(screen + ", " + scheme + ": " + violation);
            }
        }
    }
}
