package dev.parlour.launcher.ui.web;

import static dev.parlour.launcher.ui.web.Firefox.DOWN;
import static dev.parlour.launcher.ui.web.Firefox.ENTER;
import static dev.parlour.launcher.ui.web.Firefox.LEFT;
import static dev.parlour.launcher.ui.web.Firefox.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Plays each built-in game once in Firefox, with real key and pointer events. */
class FirefoxBrowserIT {
    private static TestServer server;
    private static Firefox firefox;

    @BeforeAll
    static void start() throws Exception {
        Path target = Path.of("target").toAbsolutePath();
        server = TestServer.in(Files.createTempDirectory(target, "browser-home"));
        firefox = new Firefox(Files.createTempDirectory(target, "firefox-profile"));
        firefox.connect();
    }

    @BeforeEach
    void openTheMenu() throws Exception {
        firefox.open(server.address());
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(firefox.errors()).isEmpty();
    }

    @AfterAll
    static void stop() {
        if (firefox != null) {
            firefox.close();
        }
        if (server != null) {
            server.close();
        }
    }

    @Test
    void bigCityIsWonWithTheArrows() throws Exception {
        firefox.click("input[placeholder=random]", "");
        firefox.type("1");
        firefox.click(".worlds button", "The Market");
        firefox.see(".board-tile", "");
        firefox.click("h1", "");
        firefox.type(DOWN + RIGHT.repeat(5) + DOWN.repeat(2) + LEFT.repeat(4));

        firefox.see(".ending.won", "Time");
    }

    @Test
    void theAdventureIsWonByTypingAndItsEndingUndoneByAClick() throws Exception {
        firefox.click(".worlds button", "Lost Property");
        firefox.click(".command-line input", "");
        firefox.type(String.join(ENTER, PlayBrowserIT.WAY_TO_WIN) + ENTER);

        firefox.see(".transcript", "The rain stops.");
        firefox.click(".ending.won button", "Undo");
        firefox.see(".play:has(.ending[hidden])", "");
    }

    @Test
    void simCityIsBuiltWithThePointerOnAMapFromAbove() throws Exception {
        firefox.click(".worlds button", "Empty land");
        firefox.see(".scene-overhead:not([aria-busy])", "This browser has no WebGL");

        firefox.click(".scene-tools button", "House");
        firefox.click(".scene-surface", "");
        firefox.see(".transcript .typed", "add building");
        firefox.click(".scene-tools button", "Road");
        firefox.drag(".scene-surface", 0.35, 0.65, 0.6, 0.7);
        firefox.see(".scene-legend", "buildingroad");
    }
}
