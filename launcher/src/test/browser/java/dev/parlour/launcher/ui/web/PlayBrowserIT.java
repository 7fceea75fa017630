package dev.parlour.launcher.ui.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.parlour.core.Command;
import dev.parlour.core.Game;
import dev.parlour.launcher.ui.screen.ClockGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PlayBrowserIT {
    static final List<String> WAY_TO_WIN = List.of(
            "North",
            "West",
            "Southwest",
            "Northeast",
            "East",
            "East",
            "Southeast",
            "Northwest",
            "West",
            "North",
            "Northwest",
            "South",
            "East",
            "North",
            "Examine claim form",
            "Say",
            "Say notwithstanding",
            "North",
            "East",
            "West",
            "South",
            "South",
            "Northeast",
            "East",
            "Southwest",
            "East",
            "Examine seats",
            "South",
            "North",
            "West",
            "West",
            "North",
            "North",
            "West");

    /** Lets a test cut the page off, and counts its ticks and the most requests that it had under way at once. */
    private static final String WIRE = """
            const wire = (window.wire = { isCut: false, ticks: 0, underWay: 0, most: 0 });
            const send = window.fetch;
            window.fetch = (address, request) => {
              if (wire.isCut) return Promise.reject(new TypeError('Failed to fetch'));
              wire.ticks += address.endsWith('/tick') ? 1 : 0;
              wire.most = Math.max(wire.most, ++wire.underWay);
              return send(address, request).finally(() => wire.underWay--);
            };
            """;

    @RegisterExtension
    static final BrowserExtension browser = new BrowserExtension();

    private final BrowserTab tab = new BrowserTab(browser.open(WIRE));

    @BeforeAll
    static void installTheMetronome() throws IOException {
        Path jar = Files.createDirectories(browser.home().resolve("plugins")).resolve("metronome.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Class<?> type : ClockGame.class.getNestMembers()) {
                String name = type.getName().replace('.', '/') + ".class";
                out.putNextEntry(new JarEntry(name));
                out.write(Resources.toByteArray(Resources.getResource(name)));
            }
            for (var service : Map.of(Game.class, ClockGame.class, Command.class, ClockGame.Verbs.class)
                    .entrySet()) {
                out.putNextEntry(
                        new JarEntry("META-INF/services/" + service.getKey().getName()));
                out.write(service.getValue().getName().getBytes(UTF_8));
            }
        }
    }

    @Test
    void theAdventureIsWonByClicksAndPlayedAgain() {
        tab.start("Lost Property");
        WAY_TO_WIN.forEach(tab::choose);
        assertThat(tab.region("Ending").getByRole(AriaRole.HEADING)).isFocused();

        tab.button("Play again").click();
        assertThat(tab.region("Ending")).isHidden();
        tab.page().reload();
        assertThat(tab.lastReply()).containsText("Wet Steps");
    }

    @Test
    void theAdventureIsWonByTypingAndTheEndingCanBeUndone() {
        tab.start("Lost Property").type(WAY_TO_WIN.toArray(String[]::new));
        assertThat(tab.lastReply()).containsText("The rain stops.");

        tab.region("Ending").getByText("Undo").click();
        assertThat(tab.region("Ending")).isHidden();
        assertThat(tab.commandLine()).isFocused();
        tab.button("Redo").click();
        assertThat(tab.region("Ending")).containsText("The End");
    }

    @Test
    void typingAfterAClickGoesToTheCommandLine() {
        tab.start("Lost Property").choose("North");
        tab.page().keyboard().type("west");
        assertThat(tab.commandLine()).hasValue("west");
    }

    @Test
    void theArrowsBringBackEarlierCommandsAndThenTheUnfinishedOne() {
        tab.start("Lost Property").type("north", "look");
        tab.commandLine().fill("ea");
        tab.commandLine().press("ArrowUp");
        tab.commandLine().press("ArrowUp");
        assertThat(tab.commandLine()).hasValue("north");

        tab.commandLine().press("ArrowDown");
        tab.commandLine().press("ArrowDown");
        assertThat(tab.commandLine()).hasValue("ea");
    }

    @Test
    void reloadBackAndForwardLoseNothing() {
        enterTheHall();
        tab.page().reload();
        assertThat(tab.lastReply()).containsText("Front Hall");

        tab.page().goBack();
        assertThat(tab.region("Games")).isVisible();
        tab.page().goForward();
        assertThat(tab.button("S South (to Wet Steps)")).isVisible();
    }

    @Test
    void aTabThatFellBehindCatchesUpInsteadOfActing() {
        enterTheHall();
        BrowserTab other = new BrowserTab(browser.open());
        other.page().navigate(tab.page().url());
        other.choose("East");
        assertThat(other.lastReply()).containsText("Umbrella Wood");

        tab.choose("West");
        assertThat(tab.notice()).containsText("another tab");
        assertThat(tab.lastReply()).containsText("Umbrella Wood");
        tab.choose("Southeast");
        assertThat(tab.lastReply()).containsText("Glove Roost");
    }

    @Test
    void aNamedSaveIsLoadedFromItsDialogAndFromTheMenu() {
        Locator backToTheSteps = tab.button("S South (to Wet Steps)");
        enterTheHall();
        tab.saveAs("in the hall");
        tab.button("Restart").click();
        tab.page().getByRole(AriaRole.DIALOG).getByText("Restart").click();
        assertThat(backToTheSteps).isHidden();

        tab.button("Load").click();
        tab.page().getByRole(AriaRole.DIALOG).getByText("in the hall").click();
        assertThat(backToTheSteps).isVisible();

        tab.type("east", "quit");
        tab.region("Saved games").getByText("in the hall").click();
        assertThat(backToTheSteps).isVisible();
    }

    @Test
    void helpListsTheCommandsAndGivesTheFocusBack() {
        tab.start("Lost Property").button("Help").click();
        Locator usages = tab.page().getByRole(AriaRole.DIALOG).getByRole(AriaRole.TERM);
        assertThat(usages.first()).containsText("go, walk");

        tab.page().keyboard().press("Escape");
        assertThat(tab.button("Help")).isFocused();
    }

    @Test
    void aLostServerIsExplainedAndTheTypedLineIsKept() {
        enterTheHall();
        tab.page().evaluate("wire.isCut = true");
        tab.type("east");
        assertThat(tab.notice()).containsText("Parlour is not answering");
        assertThat(tab.commandLine()).hasValue("east");

        tab.page().evaluate("wire.isCut = false");
        tab.commandLine().press("Enter");
        assertThat(tab.lastReply()).containsText("Umbrella Wood");
        assertThat(tab.notice()).isHidden();
    }

    @Test
    void theClockWaitsToBeRunAndItsTicksTakeTurnsWithCommands() {
        startTheMetronome();
        tab.type("do");
        assertThat(tab.page().locator("main")).containsText("Beats: 1");
        Assertions.assertThat(tab.page().evaluate("wire.ticks")).isEqualTo(0);

        tab.button("Speed 10×").click();
        tab.button("Run").click();
        assertThat(tab.page().locator("main")).containsText("Beats: many");
        tab.button("Pause").click();
        tab.button("Run").click();
        tab.type("do", "do", "do win");
        assertThat(tab.region("Ending")).isVisible();
        assertThat(tab.page().getByLabel("Clock")).isHidden();
        Assertions.assertThat(tab.page().evaluate("wire.most")).isEqualTo(1);
    }

    @Test
    void aSlowCommandCanBeCancelled() {
        startTheMetronome();
        tab.type("do wait");
        // On a busy machine, Cancel can overtake the command, or the game can take over a second to stop.
        Locator stopped = tab.transcript().getByText(Pattern.compile("Cancelled|did not stop"));
        tab.page().waitForCondition(() -> {
            tab.button("Cancel").evaluateAll("buttons => buttons.forEach(button => button.click())");
            return stopped.count() > 0;
        });

        assertThat(tab.page().locator("main")).containsText("Beats: 0");
    }

    private void enterTheHall() {
        tab.start("Lost Property").choose("North");
        assertThat(tab.lastReply().locator(".caption")).hasText("Front Hall");
    }

    private void startTheMetronome() {
        tab.page().getByLabel("Metronome").getByRole(AriaRole.BUTTON).first().click();
    }
}
